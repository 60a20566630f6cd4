#include "render/formulas/step_layout.h"

#include "base/tr.h"
#include "formula/calculator.h"
#include "render/formulas/diagram.h"
#include "render/text.h"

namespace arcwise {
namespace {

/// Splits a formula where a line may break: before each top-level + or −, or between the items of a list.
std::vector<MathBox> breakablePieces(const Notation& notation) {
    using enum Notation::Kind;
    std::vector<Notation> row = notation.parts;
    const auto isComma = [](const Notation& item) { return item.kind == Comma; };
    const bool isList = row[0].kind == Brackets && std::ranges::any_of(row[0].parts[0].parts, isComma) &&
                        (row.size() == 1 || row[1].kind == Unit);
    if (isList) {
        const std::vector<Notation> inner = row[0].parts[0].parts;
        row[0] = {Sign, ")"};
        row.insert(row.begin(), inner.begin(), inner.end());
        row.insert(row.begin(), {Sign, "("});
    }
    const bool hasItems =
        std::ranges::any_of(row, [](const Notation& item) { return item.kind == Comma || item.kind == Conjunction; });
    const auto breaksBefore = [&](size_t i) {
        const bool joinsVectors =
            row[i].kind == Operator && row[i - 1].kind == Brackets && i + 1 < row.size() && row[i + 1].kind == Brackets;
        return hasItems ? isComma(row[i - 1]) || row[i].kind == Conjunction
                        : joinsVectors || (row[i].kind == Operator && QStringView(u"+−≈").contains(row[i].text));
    };
    std::vector<MathBox> pieces;
    size_t first = 0;
    for (size_t i = 1; i <= row.size(); ++i)
        if (i == row.size() || breaksBefore(i)) {
            pieces.push_back(typeset(std::span(row).subspan(first, i - first)));
            first = i;
        }
    return pieces;
}

} // namespace

StepLayout::StepLayout(const Step& step, int number, double width, const Format& format, const Look& look, double spare)
    : m_title(step.title), m_why(step.why), m_number(step.isSolution ? 0 : number), m_width(width),
      m_titleWidth(step.isSolution ? width : width - look.px(28) - spare), m_format(format), m_look(look),
      m_expandable(!step.algebra.empty()), m_expanded(step.showsReasons()) {
    m_titleHeight = textSize(m_title, look.font(14, QFont::DemiBold), m_titleWidth).height() + look.px(1);
    m_height = m_headingHeight = m_titleHeight + textSize(m_why, look.font(13), width - indent()).height() + look.px(4);
    if (step.diagram) {
        const double height = std::min(look.px(step.diagramAnswers ? 112 : 64), width / kDiagramAspect);
        m_diagram = step.diagram();
        m_diagramRect = {indent(), m_height, height * kDiagramAspect, height};
        m_height = m_headingHeight += height + look.px(4);
    }
    const std::vector<Line>& lines = step.shownLines();
    std::vector<std::vector<SetEquation>> equations(lines.size());
    double widestLeft = 1;
    for (size_t i = 0; i < lines.size(); ++i)
        for (Equation& equation : equationsOf(m_expanded ? withChangesMarked(lines, i) : lines[i], format)) {
            MathBox left = typeset(equation.left);
            if (left.width < (m_expanded ? 3.2 : 2.2))
                widestLeft = std::max(widestLeft, left.width);
            equations[i].push_back({std::move(equation), std::move(left)});
        }
    m_equalsX = indent() + (widestLeft + kRelationGap) * em();
    for (size_t i = 0; i < lines.size(); ++i) {
        addLine(lines[i], equations[i], m_expanded && !lines[i].reason.text.isEmpty());
        m_lineEnds.push_back(m_height += look.px(4));
    }
    m_height += look.px(12);
}

double StepLayout::addWords(const Line& line, QPointF topLeft) {
    const bool isRemark = line.kind == Line::Kind::Remark;
    m_words.push_back(
        {{phrasesOf(line, m_format), m_look.font(isRemark ? 13 : 12), m_width - topLeft.x()}, topLeft, isRemark});
    return m_words.back().prose.height();
}

bool StepLayout::addEquations(const std::vector<SetEquation>& equations) {
    const size_t first = m_rows.size();
    for (const auto& [equation, left] : equations)
        addEquation(equation, left);
    return std::ranges::all_of(std::span(m_rows).subspan(first),
                               [this](const Placed& row) { return row.size >= 0.88 * em(); });
}

void StepLayout::addLine(const Line& line, const std::vector<SetEquation>& equations, bool withReason) {
    const double top = m_height += m_expanded ? m_look.px(3) : 0;
    if (line.kind == Line::Kind::Remark) {
        m_height += addWords(line, {indent(), top});
        return;
    }
    const size_t firstRow = m_rows.size();
    const double reasonX = std::round(0.62 * m_width);
    double reasonEnd = top;
    m_right = reasonX - m_look.px(10);
    if (withReason && m_width >= m_look.px(kWidthForReasons) && addEquations(equations)) {
        // Align the reason's first line with the first equation.
        const double level = std::max(top, m_rows[firstRow].baseline.y() - m_look.px(14));
        reasonEnd = level + addWords(line, {reasonX, level});
    } else {
        m_rows.resize(firstRow);
        m_height = top + (withReason ? addWords(line, {indent(), top}) : 0);
        m_right = m_width;
        addEquations(equations);
    }
    if (hasReading(line)) {
        if (line.kind != Line::Kind::Numerical)
            m_height += 1.3 * em();
        m_readings.push_back({line,
                              confirmedNumbers(line, m_format),
                              {m_equalsX, m_height - 0.42 * em()},
                              reasonEnd > m_height - 1.3 * em() ? m_right : m_width});
    } else if (line.kind == Line::Kind::Numerical && !withReason) {
        QPointF note =
            m_rows.back().baseline + QPointF(m_rows.back().box.width * m_rows.back().size + m_look.px(10), 0);
        if (note.x() + textSize(PageTr::tr("numerical"), m_look.font(12)).width() > m_width) {
            note = {m_equalsX, m_height + m_look.px(12)};
            m_height += m_look.px(16);
        }
        m_numericalNotes.push_back(note);
    }
    m_height = std::max(m_height, reasonEnd);
    if (line.number > 0)
        m_numbered.push_back({line.number, {0, top, m_width, m_height - top}, m_rows[firstRow].baseline.y()});
}

void StepLayout::addRow(MathBox box, double x) {
    // The size is rounded to whole pixels, so that a shrunken line does not jitter as its digits change.
    const double size = std::clamp(std::floor((m_right - x) / box.width), 0.4 * em(), em());
    m_height += std::max(0.88, box.ascent + 0.22) * size;
    const double descent = std::max(0.42, box.descent + 0.2) * size;
    m_rows.push_back({std::move(box), {x, m_height}, size});
    m_height += descent;
}

void StepLayout::addEquation(const Equation& equation, const MathBox& left) {
    static const MathBox usual = typesetEquals();
    const MathBox equals = equation.sign == u'=' ? usual : typeset({Notation::Kind::Sign, equation.sign});
    MathBox row = left;
    double x = std::max(indent(), m_equalsX - (left.width + kRelationGap) * em());
    const auto room = [&] { return (m_right - x) / em() - row.width; };
    const auto breakRow = [&](double nextX) {
        addRow(std::exchange(row, {}), x);
        x = nextX;
    };
    for (size_t i = 0; i < equation.rights.size(); ++i) {
        const MathBox right = typeset(equation.rights[i]);
        const bool fits = equals.width + 2 * kRelationGap + right.width <= room();
        const bool mayShare = i == 0 || (equation.endsInResult && i + 1 == equation.rights.size());
        if (i == 0 ? !fits && left.width >= 2.2 : !fits || !mayShare)
            breakRow(m_equalsX);
        row.append(equals, row.width > 0 ? kRelationGap : 0);
        if (right.width + kRelationGap <= room()) {
            row.append(right, kRelationGap);
            continue;
        }
        bool first = true;
        for (const MathBox& piece : breakablePieces(equation.rights[i])) {
            if (!std::exchange(first, false) && piece.width + kRelationGap > room())
                breakRow(m_equalsX + equals.width * em());
            row.append(piece, kRelationGap);
        }
    }
    breakRow(0);
}

void StepLayout::paintHeading(QPainter& painter, QPointF origin) const {
    const Theme& theme = *m_look.theme;
    const QPointF text = origin + QPointF(indent(), 0);
    drawText(painter, text, m_title, m_look.font(14, QFont::DemiBold), theme.ink(), m_titleWidth);
    drawText(painter, text + QPointF(0, m_titleHeight), m_why, m_look.font(13), theme.muted(), m_width - indent());
    paintDiagram(painter, m_diagramRect.translated(origin), m_diagram, m_format, m_look);
    if (m_number == 0)
        return;
    const QRectF badge(origin, QSizeF(m_look.px(19), m_look.px(19)));
    painter.setPen(theme.monochrome() ? m_look.pen(Hue::Ink, Weight::Hair) : QPen(Qt::NoPen));
    painter.setBrush(theme.monochrome() ? theme.paper : blend(theme.paper, theme.accent, 0.13));
    painter.drawEllipse(badge);
    drawLabel(painter, badge, Qt::AlignHCenter, QString::number(m_number), m_look.font(12, QFont::DemiBold),
              theme.accent);
}

void StepLayout::paint(QPainter& painter, QPointF origin, const QString& lit, const QRegion& needed) const {
    const auto isNeeded = [&](const QRectF& rect) { return needed.isEmpty() || needed.intersects(rect.toRect()); };
    const Theme& theme = *m_look.theme;
    if (isNeeded({origin, QSizeF(m_width, m_headingHeight)}))
        paintHeading(painter, origin);
    for (size_t i = 0; m_expanded && i < m_lineEnds.size(); ++i)
        painter.fillRect(QRectF(origin.x() + indent(),
                                std::round(origin.y() + (i == 0 ? m_headingHeight : m_lineEnds[i - 1])),
                                m_width - indent(), 1),
                         theme.grid);
    for (const auto& [number, rect, baseline] : m_numbered) {
        if (numberKey(number) == lit)
            painter.fillRect(rect.translated(origin).adjusted(-4, -2, 2, 3), faded(theme.accent, 0.16));
        drawText(painter, origin + QPointF(0, baseline - m_look.px(14)), QString("(%1)").arg(number), m_look.font(12),
                 theme.accent);
    }
    for (const auto& [prose, topLeft, isRemark] : m_words)
        if (isNeeded({origin + topLeft, QSizeF(m_width - topLeft.x(), prose.height())}))
            prose.paint(painter, origin + topLeft, isRemark ? theme.ink() : theme.muted(), theme);
    for (const Placed& row : m_rows) {
        const QPointF baseline = origin + row.baseline;
        if (!isNeeded(row.rect().translated(origin)))
            continue;
        for (const MathBox::Spot& spot : row.box.spots)
            if (spot.quantity == lit)
                painter.fillRect(QRectF(baseline + spot.rect.topLeft() * row.size, spot.rect.size() * row.size)
                                     .adjusted(-1, 0, 1, 0),
                                 faded(theme.accent, 0.16));
        paintMath(painter, row.box, baseline, row.size, theme);
    }
    for (const QPointF& note : m_numericalNotes)
        drawLabel(painter, QRectF(origin + note - QPointF(0, m_look.px(12)), QSizeF(m_width - note.x(), m_look.px(16))),
                  Qt::AlignLeft, PageTr::tr("numerical"), m_look.font(12), theme.muted());
}

void StepLayout::paintReadings(QPainter& painter, QPointF origin, Moment moment, const QRect& needed) const {
    if (moment.motion)
        moment.t = std::min(moment.t, moment.motion->duration);
    const std::vector<QRectF> rects = readingRects();
    for (size_t i = 0; i < m_readings.size(); ++i) {
        if (!needed.isNull() && !rects[i].translated(origin).intersects(needed))
            continue;
        const ReadingSlot& slot = m_readings[i];
        MathBox box = typesetEquals();
        box.append(typeset(readingValue(slot.line, m_format, moment)), kRelationGap);
        const QString time = confirmedTime(slot.line, slot.numbers, m_format, moment);
        //: %1 is a time, such as 1.20 s
        const QString note = slot.line.kind == Line::Kind::Numerical ? PageTr::tr("at %1, numerical").arg(time)
                                                                     : PageTr::tr("at %1").arg(time);
        const QSizeF noteSize = textSize(note, m_look.font(12));
        const double size =
            std::clamp(std::floor((slot.right - slot.baseline.x() - noteSize.width() - m_look.px(10)) / box.width),
                       0.4 * em(), em());
        paintMath(painter, box, origin + slot.baseline, size, *m_look.theme);
        drawText(painter, origin + slot.baseline + QPointF(box.width * size + m_look.px(10), -m_look.px(12.5)), note,
                 m_look.font(12), m_look.theme->muted());
    }
}

std::vector<QRectF> StepLayout::readingRects() const {
    std::vector<QRectF> rects;
    rects.reserve(m_readings.size());
    for (const ReadingSlot& slot : m_readings)
        rects.emplace_back(slot.baseline.x(), slot.baseline.y() - 1.1 * em(), m_width - slot.baseline.x() + 2,
                           1.6 * em());
    return rects;
}

QRectF StepLayout::Placed::rect() const {
    return QRectF(baseline - QPointF(0, box.ascent * size), QSizeF(box.width, box.ascent + box.descent) * size)
        .adjusted(-0.2 * size, -0.2 * size, 0.2 * size, 0.2 * size);
}

std::optional<std::vector<QRectF>> StepLayout::changesFrom(const StepLayout& earlier) const {
    const auto outline = [](const StepLayout& step) {
        return std::tuple(std::tie(step.m_title, step.m_why, step.m_number, step.m_width, step.m_format, step.m_look,
                                   step.m_expandable, step.m_expanded, step.m_height, step.m_lineEnds, step.m_numbered),
                          step.m_words.size(), step.m_rows.size(), step.m_numericalNotes.size(), step.readingRects());
    };
    if (outline(*this) != outline(earlier))
        return {};
    std::vector<QRectF> changes = readingRects();
    if (!m_diagramRect.isEmpty())
        changes.push_back(m_diagramRect.adjusted(-4, -4, m_width, 4));
    for (size_t i = 0; i < m_words.size(); ++i)
        if (m_words[i] != earlier.m_words[i])
            for (const Words* words : {&m_words[i], &earlier.m_words[i]})
                changes.push_back(
                    QRectF(words->topLeft, QSizeF(m_width, words->prose.height())).adjusted(-2, -3, 0, 3));
    // Each area extends to the right edge, since a note may follow the row.
    for (size_t i = 0; i < m_rows.size(); ++i)
        if (const QRectF both = m_rows[i].rect() | earlier.m_rows[i].rect(); m_rows[i] != earlier.m_rows[i])
            changes.push_back(both | QRectF(both.topLeft(), QPointF(m_width + 2, both.bottom())));
    return changes;
}

QString StepLayout::quantityAt(QPointF point) const {
    for (const Placed& row : m_rows)
        for (const MathBox::Spot& spot : row.box.spots)
            if (spot.rect.contains((point - row.baseline) / row.size))
                return spot.quantity;
    for (const Words& words : m_words)
        if (const int cited = words.prose.citedAt(point - words.topLeft))
            return numberKey(cited);
    return {};
}

int StepLayout::lineAt(double y) const {
    const auto end = std::ranges::upper_bound(m_lineEnds, y);
    return y < m_headingHeight || end == m_lineEnds.end() ? -1 : static_cast<int>(end - m_lineEnds.begin());
}

std::optional<QRectF> StepLayout::placeOf(const QString& key) const {
    for (const Numbered& line : m_numbered)
        if (numberKey(line.number) == key)
            return line.rect;
    return {};
}

bool hasOpenStep(const Derivation& derivation) {
    return std::ranges::any_of(derivation, &Step::showsReasons);
}

} // namespace arcwise
