#include "os/workspace.hpp"

#include <glob.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

#include "os/failure.hpp"
#include "os/file.hpp"
#include "process_tree.hpp"
#include "text/say.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

constexpr std::array<int, 4> ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
std::atomic<int> received_signal = 0;

/// A signal that is ignored, as under nohup, stays so.
void handle_unless_ignored(int signal, void (*handler)(int), struct sigaction& earlier) {
  sigaction(signal, nullptr, &earlier);
  struct sigaction action {};
  action.sa_handler = handler;
  if (earlier.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
}

/// A shell may start a program with children of the user's own, such as the `cat` of `> >(cat)`.
/// Nothing tells those, or their orphans, from a solution's. So the work moves to a copy of this
/// process, which has no children, and the original only passes on signals and the exit status.
void leave_inherited_children_behind() {
  siginfo_t any_child{};
  if (waitid(P_ALL, 0, &any_child, WEXITED | WNOHANG | WNOWAIT) != 0) return;
  static pid_t copy = 0;
  copy = fork();
  if (copy < 0) throw system_failure(say("cannot start a process"));
  if (copy == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    return;
  }
  struct sigaction earlier {};
  for (const int signal : ending_signals) {
    handle_unless_ignored(
        signal, [](int received) { kill(copy, received); }, earlier);
  }
  int status = 0;
  while (waitpid(copy, &status, 0) < 0 && errno == EINTR) continue;
  if (WIFSIGNALED(status)) {
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

/// A solution may have taken away its own permissions.
void make_removable(const fs::path& folder) {
  std::error_code error;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (is_directory(it->symlink_status(error))) make_removable(it->path());
  }
}

}  // namespace

Workspace::Workspace() {
  std::signal(SIGCHLD, SIG_DFL);
  leave_inherited_children_behind();
  const char* parent = std::getenv("TMPDIR");
  std::string pattern =
      fs::absolute(parent != nullptr && *parent != '\0' ? parent : "/tmp") / "oxo-XXXXXX";
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    handle_unless_ignored(
        ending_signals[i], [](int signal) { received_signal = signal; }, earlier_actions_[i]);
  }
  // Orphans come to this process, however they have hidden.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (mkdtemp(pattern.data()) == nullptr) throw system_failure(say("cannot create {0}", pattern));
  path_ = pattern;
}

Workspace::~Workspace() {
  for (std::vector<pid_t> left; !(left = children_of(getpid())).empty();) {
    for (const pid_t child : left) kill_tree(child);
    for (const pid_t child : left) waitpid(child, nullptr, 0);
  }
  make_removable(path_);
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    sigaction(ending_signals[i], &earlier_actions_[i], nullptr);
  }
}

void Workspace::write(const std::string& name, std::string_view text) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  write_file(path_ / name, text);
}

bool Workspace::copy_from(const fs::path& folder, const std::string& pattern) const {
  std::string plain_folder;
  for (const char each : folder.string())
    plain_folder += each == '/' ? "/" : std::string{'\\', each};
  glob_t found{};
  glob((plain_folder + '/' + pattern).c_str(), 0, nullptr, &found);
  const std::vector<fs::path> matches(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  bool has_copied = false;
  for (const fs::path& match : matches) {
    const fs::path copy = path_ / match.lexically_relative(folder);
    if (fs::exists(copy)) continue;
    fs::create_directories(copy.parent_path());
    fs::copy(match, copy, fs::copy_options::recursive);
    has_copied = true;
  }
  return has_copied;
}

bool Workspace::interrupted() { return received_signal != 0; }

void Workspace::throw_if_interrupted() {
  if (received_signal != 0) throw Interrupted{received_signal};
}

}  // namespace oxo
