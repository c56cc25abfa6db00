// What answers questions without reading the puzzles: a summary that counts each kind, and a card
// of eight bytes for each puzzle. Cards lie in id order, so adding one costs the same at any size,
// and in blocks, so reading them all costs little more than copying their bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "store/kind.h"
#include "store/sqlite.h"

namespace gridmill {

// A puzzle's kind, as a place in the summary, and its techniques.
class Card {
 public:
  static constexpr int kTechniqueBits = 40;
  static constexpr std::size_t kMostKinds = std::size_t{1} << (64 - kTechniqueBits);
  static_assert(kTechniqueCount <= kTechniqueBits);

  Card() = default;
  Card(std::size_t kind, TechniqueSet techniques)
      : bits_(kind << kTechniqueBits | techniques.bits()) {}

  std::size_t kind() const { return bits_ >> kTechniqueBits; }
  TechniqueSet techniques() const { return TechniqueSet::from_bits(bits_) & TechniqueSet::all(); }

 private:
  std::uint64_t bits_ = 0;
};

class Catalog {
 public:
  static constexpr int kBlockSize = 4096;
  using KindTest = std::function<bool(const Kind&)>;
  // The cards of the puzzles from the id `first` on.
  using BlockVisitor = std::function<void(PuzzleId first, std::span<const Card> cards)>;

  explicit Catalog(const Database& database) : database_(database) {}

  // Reads the summary, if another connection has changed the file. A reader calls it at the start
  // of each transaction.
  void refresh();
  // A cheap test that the summary belongs to the rows. Throws DamagedCorpus.
  void check_size() const;

  const Database& database() const { return database_; }
  PuzzleId size() const { return size_; }
  const std::vector<Kind>& kinds() const { return kinds_; }
  // The number of puzzles of each kind.
  const std::vector<std::uint64_t>& counts() const { return counts_; }

  // The same for the puzzles of a `wanted` kind that have the `required` techniques.
  std::vector<std::uint64_t> counts(const KindTest& wanted, TechniqueSet required) const;
  std::uint64_t count(const KindTest& wanted, TechniqueSet required = {}) const;

  // For each kind, 1 if it passes all of the filter but the required techniques, or else 0.
  std::vector<std::uint8_t> kinds_passing(const Filter& filter) const;

  // Every card that these hand out names one of `kinds()`.
  void scan(const BlockVisitor& visit, const std::function<bool()>& has_enough = {}) const;
  std::vector<Card> read_block(std::int64_t block) const;

  // The writer's side. Changes count at once, and stay in memory until they are marked saved.
  void add(const StoredPuzzle& puzzle);
  const Kind& kind_at(PuzzleId id);
  void regrade(PuzzleId id, const Grade& grade, int grader_version);
  void save() const;
  void mark_saved();

 private:
  struct OpenBlock {
    std::vector<Card> cards;
    bool changed = false;
  };

  void load_block(Statement& select, std::int64_t block, std::vector<Card>& cards) const;
  OpenBlock& open_block_of(PuzzleId id);
  // Counts one more puzzle of the kind, and gives the kind's place.
  std::size_t count_in(const Kind& kind);

  const Database& database_;
  std::optional<std::int64_t> data_version_;
  PuzzleId size_ = 0;
  std::vector<Kind> kinds_;
  std::vector<std::uint64_t> counts_;

  std::unordered_map<Kind, std::size_t, Kind::Hash> places_;
  std::vector<bool> changed_kinds_;
  std::map<std::int64_t, OpenBlock> open_blocks_;
};

}  // namespace gridmill
