// Random numbers of our own: the standard shuffle and distributions differ between libraries, and a
// seed must give the same corpus everywhere.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace gridmill {

// A bijection in which every input bit reaches every output bit (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

// The seed of an independent stream, one for each `label`.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t label) {
  return scramble(scramble(seed + 0x632be59bd9b4e019) ^ label);
}

// SplitMix64.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to `bound` - 1. The bias is below `bound` / 2^32.
  constexpr int below(std::uint32_t bound) {
    return static_cast<int>((next() >> 32) * bound >> 32);
  }

  template <typename Items>
  constexpr void shuffle(Items&& items) {
    for (auto size = static_cast<std::uint32_t>(std::size(items)); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridmill
