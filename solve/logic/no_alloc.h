// Stand-ins for std::vector and std::function that never allocate.
#pragma once

#include <array>
#include <cassert>

namespace gridmill::logic {

template <typename T, int kCapacity>
class FixedVector {
 public:
  // Not defaulted, so that `{}` does not clear items that nobody will read.
  FixedVector() {}  // NOLINT(modernize-use-equals-default)

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

  void push_back(const T& item) { push_back_if(true, item); }
  // For conditions that no branch predictor could learn. There must be room either way.
  void push_back_if(bool wanted, const T& item) {
    assert(size_ < kCapacity);
    items_[size_] = item;
    size_ += static_cast<int>(wanted);
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

 private:
  int size_ = 0;
  std::array<T, kCapacity> items_;
};

// Refers to a callable, which must outlive it.
template <typename Signature>
class FunctionRef;

template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <typename Callable>
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* erased, Arguments... arguments) -> Result {
          return (*static_cast<const Callable*>(erased))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace gridmill::logic
