#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace archdb {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        failures[index] = std::current_exception();
      }
    }
  };
  std::vector<std::future<void>> helpers;
  // Without a launch policy, a process that may start no more threads does all the work here.
  while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
    helpers.push_back(std::async(drain));
  drain();
  for (std::future<void>& helper : helpers)
    helper.get();
  for (const std::exception_ptr& failure : failures)
    if (failure)
      std::rethrow_exception(failure);
}

} // namespace archdb
