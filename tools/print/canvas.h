// What pages are drawn on. Lengths are points (1/72 inch), measured from the top left corner.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace gridmill {

struct Point {
  double x;
  double y;
};

struct Size {
  double width;
  double height;
};

struct Box {
  double left;
  double top;
  double width;
  double height;

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  Point centre() const { return {left + width / 2, top + height / 2}; }
};

// From 0, which is black, to 1, which is white.
using Grey = double;

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

struct TextStyle {
  double size;
  bool bold = false;
  Grey grey = 0;
  Align align = Align::kLeft;
  // If set, longer text is wrapped into at most `lines`, upwards, and then cut short with "…".
  double width = 0;
  int lines = 1;
};

struct Document {
  std::string bytes;
  int pages = 0;
};

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void fill(Box box, Grey grey) = 0;
  // With square ends, so that lines meet in clean corners.
  virtual void line(Point from, Point to, double thickness, Grey grey) = 0;
  // `text` is UTF-8, and `anchor` is on the baseline of its last line.
  virtual void write(std::string_view text, Point anchor, const TextStyle& style) = 0;
  // Whether the installed fonts have every character of `text`.
  virtual bool can_write(std::string_view text) = 0;
  virtual void end_page() = 0;
  // Nothing can be drawn after this.
  virtual Document finish() = 0;
};

enum class Medium : std::uint8_t { kPdf, kSvg };

struct CanvasSettings {
  Medium medium;
  Size page;
  std::string title;
};

// Throws IoError if the drawing module is missing.
std::unique_ptr<Canvas> open_canvas(const CanvasSettings& settings);

// The drawing module's one entry. Call `open_canvas` instead.
extern "C" Canvas* gridmill_new_canvas(const CanvasSettings& settings);

}  // namespace gridmill
