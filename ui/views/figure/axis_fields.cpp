#include "views/figure/axis_fields.h"

#include "algebra/amount.h"
#include "base/tr.h"
#include "lesson/question/proofreading.h"
#include "render/charts/chart_notes.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

constexpr std::array kAxisNumbers{&AxisScale::low, &AxisScale::high, &AxisScale::step};

} // namespace

AxisFields::AxisFields(const QString& id, const QString& name, const DrawnAxis& drawn, const AxisStyle& style,
                       const Format& format)
    : m_name(name), m_drawn(drawn), m_style(style), m_format(format),
      m_unit(axisUnit(drawn.own, drawn.range, drawn.quantity.unit, format)) {
    const QStringList rows = rowNames();
    for (size_t i = 0; i < m_numbers.size(); ++i) {
        named(m_numbers[i], id + std::array{"_from", "_to", "_step"}[i],
              WindowTr::tr("%1, %2").arg(name, rows[static_cast<int>(i)]));
        m_numbers[i]->setPlaceholderText(WindowTr::tr("Automatic"));
        m_numbers[i]->setMaxLength(60);
        if (const std::optional<double>& value = style.scale.*kAxisNumbers[i])
            m_numbers[i]->setText(format.trimmed(*value / m_unit.size, 10));
    }
    named(m_title, id + "_title", WindowTr::tr("%1, %2").arg(name, rows.last()));
    m_title->setPlaceholderText(drawn.quantity.symbol.isEmpty() ? drawn.quantity.label.text()
                                                                : plainSymbol(format.letter(drawn.quantity.symbol)));
    m_title->setMaxLength(kMostTitleCharacters);
    m_title->setText(style.title);
}

QStringList AxisFields::rowNames() {
    return {WindowTr::tr("From"), WindowTr::tr("To"), WindowTr::tr("Step"), WindowTr::tr("Axis title")};
}

void AxisFields::addTo(QGridLayout& grid, int column, bool enabled) const {
    QLabel* heading = plainLabel(m_unit.symbol.isEmpty() ? m_name : QString("%1 (%2)").arg(m_name, m_unit.symbol));
    heading->setWordWrap(false);
    grid.addWidget(heading, 0, column);
    for (int row = 0; QLineEdit * field : {m_numbers[0], m_numbers[1], m_numbers[2], m_title}) {
        field->setEnabled(enabled);
        grid.addWidget(field, ++row, column);
    }
}

Expected<double> AxisFields::valueOf(const QString& text) const {
    // A bare number is in the unit of the tick labels, which may be km or hours.
    if (const Expected<double> bare = parseValue(text, Unit::None, m_format);
        bare && m_drawn.quantity.unit != Unit::Degree)
        return *bare * m_unit.size;
    return parseValue(text, m_drawn.quantity.unit, m_format);
}

Expected<AxisStyle> AxisFields::read(FormDialog& dialog, const Slide& slide) const {
    AxisStyle style{.title = m_title->text().trimmed()};
    for (size_t i = 0; i < m_numbers.size(); ++i) {
        const QString text = m_numbers[i]->text().trimmed();
        if (text.isEmpty())
            continue;
        const Expected<double> value = m_numbers[i]->isModified() || !(m_style.scale.*kAxisNumbers[i])
                                           ? valueOf(text)
                                           : *(m_style.scale.*kAxisNumbers[i]);
        if (!value)
            return dialog.refuse(*m_numbers[i], invalid(value.problem().message + u'.'));
        style.scale.*kAxisNumbers[i] = *value;
        AxisScale checked = style.scale;
        // A step must not be too small for the range that is drawn, even if that is automatic.
        if (checked.step && *checked.step > 0) {
            const Interval range = checked.limited(m_drawn.range);
            checked.low = range.low;
            checked.high = checked.high.value_or(std::max(range.high, range.low + *checked.step));
        }
        if (const Failure failure = checked.check())
            return dialog.refuse(*m_numbers[i], *failure);
    }
    if (const Failure failure = checkLabel(style.title, slide))
        return dialog.refuse(*m_title, *failure);
    return style;
}

} // namespace arcwise
