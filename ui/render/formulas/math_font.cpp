#include "render/formulas/math_font.h"

#include <QCoreApplication>
#include <QResource>
#include <QTransform>

#include <array>

namespace arcwise {
namespace {

constexpr int kUnitsPerEm = 1000;

} // namespace

MathFont& MathFont::instance() {
    // Raw fonts must be destroyed before the application's font engines.
    static std::unique_ptr<MathFont> font;
    if (!font) {
        font.reset(new MathFont);
        qAddPostRoutine([] { font.reset(); });
    }
    return *font;
}

MathFont::MathFont()
    : m_data(QResource(":/fonts/math.otf").uncompressedData()), m_large(m_data, kUnitsPerEm, QFont::PreferNoHinting) {
    hb_blob_t* blob = hb_blob_create(m_data.constData(), static_cast<unsigned>(m_data.size()), HB_MEMORY_MODE_READONLY,
                                     nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    m_font.reset(hb_font_create(face));
    hb_font_set_scale(m_font.get(), kUnitsPerEm, kUnitsPerEm);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

MathFont::Glyph MathFont::measure(quint32 index) {
    if (const auto known = m_measured.constFind(index); known != m_measured.constEnd())
        return *known;
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(m_font.get(), index, &extents);
    const auto em = [](hb_position_t units) { return static_cast<double>(units) / kUnitsPerEm; };
    return m_measured[index] = {index, em(hb_font_get_glyph_h_advance(m_font.get(), index)), em(extents.y_bearing),
                                em(-extents.y_bearing - extents.height),
                                em(hb_ot_math_get_glyph_italics_correction(m_font.get(), index))};
}

MathFont::Glyph MathFont::glyph(char32_t character, bool script) {
    if (const auto known = m_shaped.constFind({character, script}); known != m_shaped.constEnd())
        return *known;
    hb_buffer_t* buffer = hb_buffer_create();
    const uint32_t codePoint = character;
    hb_buffer_add_utf32(buffer, &codePoint, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    const hb_feature_t small{HB_TAG('s', 's', 't', 'y'), script ? 1U : 0U, HB_FEATURE_GLOBAL_START,
                             HB_FEATURE_GLOBAL_END};
    hb_shape(m_font.get(), buffer, &small, 1);
    const Glyph shaped = measure(hb_buffer_get_glyph_infos(buffer, nullptr)->codepoint);
    hb_buffer_destroy(buffer);
    return m_shaped[{character, script}] = shaped;
}

MathFont::Glyph MathFont::stretched(char32_t character, double height) {
    Glyph best = glyph(character);
    std::array<hb_ot_math_glyph_variant_t, 12> variants{};
    unsigned count = variants.size();
    hb_ot_math_get_glyph_variants(m_font.get(), best.index, HB_DIRECTION_TTB, 0, &count, variants.data());
    for (unsigned i = 0; i < count && best.ascent + best.descent < height; ++i)
        best = measure(variants[i].glyph);
    return best;
}

double MathFont::constant(hb_ot_math_constant_t which) const {
    return static_cast<double>(hb_ot_math_get_constant(m_font.get(), which)) / kUnitsPerEm;
}

const QRawFont& MathFont::atSize(double pixels) {
    const int halves = qRound(2 * pixels);
    if (!m_sizes.contains(halves)) {
        QRawFont font = m_large;
        font.setPixelSize(halves / 2.0);
        m_sizes.insert(halves, font);
    }
    return m_sizes[halves];
}

const QPainterPath& MathFont::outline(quint32 index) {
    if (!m_outlines.contains(index))
        m_outlines.insert(index,
                          QTransform::fromScale(1.0 / kUnitsPerEm, 1.0 / kUnitsPerEm).map(m_large.pathForGlyph(index)));
    return m_outlines[index];
}

} // namespace arcwise
