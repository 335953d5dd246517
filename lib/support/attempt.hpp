#pragma once

#include <archdb/error.hpp>

#include <type_traits>

namespace archdb {

/// Makes the non-throwing form of a call.
template <class Call>
auto attempt(const Call& call) -> Result<decltype(call())> {
  try {
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
      return {};
    } else {
      return call();
    }
  } catch (const Error& error) {
    return Failure{error.what(), error.code()};
  } catch (const std::exception& error) {
    return Failure{error.what(), ErrorCode::Internal};
  }
}

} // namespace archdb
