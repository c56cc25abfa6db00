// The drawing module: Cairo writes PDF and SVG, and Pango sets text in any script.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include <map>
#include <tuple>
#include <utility>

#include "solve/core/errors.h"
#include "tools/print/canvas.h"

namespace gridmill {
namespace {

// Characters that these lack are taken from any installed font that has them.
constexpr const char* kFontFamilies = "Open Sans,DejaVu Sans,sans-serif";

template <auto kRelease>
struct Releaser {
  void operator()(auto* object) const { kRelease(object); }
};
template <typename Object, auto kRelease>
using Owned = std::unique_ptr<Object, Releaser<kRelease>>;
using Layout = Owned<PangoLayout, g_object_unref>;

cairo_status_t append(void* bytes, const unsigned char* more, unsigned size) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), size);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t* create_surface(const CanvasSettings& settings, std::string& bytes) {
  const auto [width, height] = settings.page;
  if (settings.medium == Medium::kSvg) {
    return cairo_svg_surface_create_for_stream(append, &bytes, width, height);
  }
  cairo_surface_t* surface = cairo_pdf_surface_create_for_stream(append, &bytes, width, height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, settings.title.c_str());
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "gridmill");
  return surface;
}

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw IoError(std::string("cannot draw the page: ") + cairo_status_to_string(status));
}

class CairoCanvas final : public Canvas {
 public:
  explicit CairoCanvas(const CanvasSettings& settings)
      : surface_(create_surface(settings, document_.bytes)),
        cairo_(cairo_create(surface_.get())),
        fonts_(pango_cairo_create_context(cairo_.get())) {
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_SQUARE);
    // Paper has no pixels to round to.
    pango_context_set_round_glyph_positions(fonts_.get(), FALSE);
  }

  void fill(Box box, Grey grey) override {
    set_grey(grey);
    cairo_rectangle(cairo_.get(), box.left, box.top, box.width, box.height);
    cairo_fill(cairo_.get());
  }

  void line(Point from, Point to, double thickness, Grey grey) override {
    set_grey(grey);
    cairo_set_line_width(cairo_.get(), thickness);
    cairo_move_to(cairo_.get(), from.x, from.y);
    cairo_line_to(cairo_.get(), to.x, to.y);
    cairo_stroke(cairo_.get());
  }

  void write(std::string_view text, Point anchor, const TextStyle& style) override {
    if (text.size() != 1) return show(lay_out(text, style).get(), anchor, style);
    // Nearly all of a book is single digits, so each is laid out only once.
    Layout& digit = digits_[{text.front(), style.size, style.bold}];
    if (!digit) digit = lay_out(text, style);
    show(digit.get(), anchor, style);
  }

  bool can_write(std::string_view text) override {
    return pango_layout_get_unknown_glyphs_count(lay_out(text, {.size = 10}).get()) == 0;
  }

  void end_page() override {
    cairo_show_page(cairo_.get());
    check(cairo_status(cairo_.get()));
    ++document_.pages;
  }

  Document finish() override {
    cairo_surface_finish(surface_.get());
    check(cairo_surface_status(surface_.get()));
    return std::move(document_);
  }

 private:
  void set_grey(Grey grey) { cairo_set_source_rgb(cairo_.get(), grey, grey, grey); }

  Layout lay_out(std::string_view text, const TextStyle& style) const {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    pango_font_description_set_family_static(font.get(), kFontFamilies);
    pango_font_description_set_absolute_size(font.get(), style.size * PANGO_SCALE);
    if (style.bold) pango_font_description_set_weight(font.get(), PANGO_WEIGHT_BOLD);

    Layout layout(pango_layout_new(fonts_.get()));
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    if (style.width > 0) {
      pango_layout_set_width(layout.get(), pango_units_from_double(style.width));
      pango_layout_set_height(layout.get(), -style.lines);
      pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
      pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    }
    return layout;
  }

  void show(PangoLayout* layout, Point anchor, const TextStyle& style) {
    set_grey(style.grey);
    for (int number = pango_layout_get_line_count(layout) - 1; number >= 0; --number) {
      PangoLayoutLine* line = pango_layout_get_line_readonly(layout, number);
      PangoRectangle extent;
      pango_layout_line_get_extents(line, nullptr, &extent);
      const double width = pango_units_to_double(extent.width);
      const double overhang = style.align == Align::kLeft    ? 0
                              : style.align == Align::kRight ? width
                                                             : width / 2;
      cairo_move_to(cairo_.get(), anchor.x - overhang, anchor.y);
      pango_cairo_show_layout_line(cairo_.get(), line);
      anchor.y -= 1.25 * style.size;
    }
    cairo_new_path(cairo_.get());
  }

  Document document_;
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoContext, g_object_unref> fonts_;
  std::map<std::tuple<char, double, bool>, Layout> digits_;
};

}  // namespace

Canvas* gridmill_new_canvas(const CanvasSettings& settings) { return new CairoCanvas(settings); }

}  // namespace gridmill
