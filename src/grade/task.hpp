// Coroutines let one procedure serve a host that can wait for a solution and a page that cannot.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <utility>
#include <vector>

namespace oxo {

template <class Value>
struct TaskValue {
  void return_value(Value returned) { value = std::move(returned); }
  Value take() { return std::move(value); }
  Value value{};
};

template <>
struct TaskValue<void> {
  void return_void() {}
  void take() {}
};

/// A coroutine that starts at once, so two that are started before either is awaited run side by
/// side. Destroying a task abandons it wherever it waits.
///
/// GCC 12 destroys an aggregate or a lambda twice if it is made within a co_await expression, so
/// such arguments get a name first.
template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : TaskValue<Value> {  // NOLINT: the language fixes this name
    struct ResumeWaiter : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> done) noexcept {
        return done.promise().waiter;
      }
    };

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    ResumeWaiter final_suspend() noexcept { return {}; }
    void unhandled_exception() { std::abort(); }

    std::coroutine_handle<> waiter = std::noop_coroutine();
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool done() const { return handle_.done(); }

  bool await_ready() const { return done(); }
  void await_suspend(std::coroutine_handle<> waiter) { handle_.promise().waiter = waiter; }
  Value await_resume() { return handle_.promise().take(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

template <class Value>
Task<> all_of(std::vector<Task<Value>>& tasks) {
  for (Task<Value>& task : tasks) co_await task;
}

}  // namespace oxo
