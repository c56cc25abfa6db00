// An inline SVG plot: two axes, and marks placed in the axes' units.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridmill {

struct Tick {
  double value;
  std::string label;
};

struct Axis {
  std::string title;
  double from;
  double to;
  std::vector<Tick> ticks;
};

// From 0 to 1, labelled in percent.
Axis share_axis(std::string title);
// From 0 to a round number that is at least `most`.
Axis count_axis(std::string title, double most);

struct PlotPoint {
  double x;
  double y;
};

// The page's style sheet gives the class `series` its colour. A `note` shows when the pointer rests
// on the mark. No text is escaped here.
class Plot {
 public:
  // Ruled lines run from the ticks of the axis along which values are read.
  enum class Rules : bool { kLevel, kUpright };
  struct Shape {
    double height = 340;
    double label_width = 64;
    Rules rules = Rules::kLevel;
  };

  Plot(Axis x, Axis y, Shape shape);

  void bar(PlotPoint corner, PlotPoint opposite, std::string_view series, std::string_view note);
  void line(std::span<const PlotPoint> points, std::string_view series);
  void dot(PlotPoint point, std::string_view series, std::string_view note);
  void error_bar(double x, double low, double high, std::string_view series);
  // To the right of the point.
  void label(PlotPoint point, std::string_view text);

  // `description` is for screen readers.
  std::string svg(std::string_view description) const;

 private:
  double across(double x) const;
  double down(double y) const;
  std::string axes() const;

  Axis x_;
  Axis y_;
  Shape shape_;
  std::string marks_;
};

}  // namespace gridmill
