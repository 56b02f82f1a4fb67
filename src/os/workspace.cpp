#include "os/workspace.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

#include "os/failure.hpp"
#include "os/file.hpp"
#include "process_tree.hpp"

namespace oxo {
namespace {

namespace fs = std::filesystem;

constexpr std::array<int, 4> ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
std::atomic<int> received_signal = 0;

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
  const char* parent = std::getenv("TMPDIR");
  std::string pattern =
      fs::absolute(parent != nullptr && *parent != '\0' ? parent : "/tmp") / "oxo-XXXXXX";
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    struct sigaction action {};
    action.sa_handler = [](int signal) { received_signal = signal; };
    sigaction(ending_signals[i], &action, &earlier_actions_[i]);
  }
  // Orphans come to this process, however they have hidden.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  if (mkdtemp(pattern.data()) == nullptr) throw system_failure("cannot create " + pattern);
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
  write_file(path_ / name, text);
}

void Workspace::throw_if_interrupted() {
  if (received_signal != 0) throw Interrupted{received_signal};
}

}  // namespace oxo
