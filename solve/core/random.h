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

  // Two numbers for the price of one.
  constexpr std::pair<int, int> pair_below(std::uint32_t first, std::uint32_t second) {
    const std::uint64_t bits = next();
    return {(bits >> 32) * first >> 32, (bits & 0xffffffff) * second >> 32};
  }

  template <typename Items>
  constexpr void shuffle(Items&& items) {
    // A copy stays in a register, since no write to an item can alias it.
    Random random = *this;
    for (auto size = static_cast<std::uint32_t>(std::size(items)); size > 1; --size) {
      std::swap(items[size - 1], items[random.below(size)]);
    }
    *this = random;
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridmill
