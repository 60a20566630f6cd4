#include "render/pages/derivation_pages.h"

#include "base/tr.h"

namespace arcwise {
namespace {

constexpr double kGutter = 26;

/// The columns of a page, in the steps' own units.
struct StepColumns {
    int count;
    double width;
    double height;

    StepColumns(const Derivation& steps, QSizeF room, double zoom) : height(room.height() / zoom) {
        const double least = hasOpenStep(steps) ? kWidthForReasons + 30 : 320;
        count = std::max(1, static_cast<int>((room.width() / zoom + kGutter) / (least + kGutter)));
        width = (room.width() / zoom + kGutter) / count - kGutter;
    }

    double left(int column) const { return column * (width + kGutter); }
};

/// The step with only its shown lines from `first` up to `end`.
Step partOf(Step step, size_t first, size_t end) {
    std::vector<Line>& lines = step.open && !step.algebra.empty() ? step.algebra : step.lines;
    lines.erase(lines.begin() + static_cast<qsizetype>(end), lines.end());
    lines.erase(lines.begin(), lines.begin() + static_cast<qsizetype>(first));
    if (first > 0) {
        //: %1 is the title of a step that began on the page before
        step.title = PageTr::tr("%1 (continued)").arg(step.title);
        step.why.clear();
        step.diagram = {};
    }
    return step;
}

/// Fills one column after another, and one page after another.
class StepFlow {
public:
    StepFlow(const ViewModel& viewModel, const Look& look, double zoom, QSizeF firstRoom, QSizeF laterRoom)
        : m_format(viewModel.format), m_look(look), m_zoom(zoom), m_columns(viewModel.working.steps, firstRoom, zoom),
          m_later(viewModel.working.steps, laterRoom, zoom) {
        if (firstRoom.isEmpty())
            nextPage();
    }

    void add(const Step& step, int number) {
        const size_t count = step.shownLines().size();
        for (size_t first = 0;;) {
            const auto heightTo = [&](size_t end, const StepColumns& columns) {
                return StepLayout(partOf(step, first, end), number, columns.width, m_format, m_look).height();
            };
            const double spare = m_columns.height - m_top;
            if (heightTo(count, m_columns) <= spare)
                return place(partOf(step, first, count), number);
            const bool isEmptyPage = m_top == 0 && m_column == 0;
            size_t end = first;
            if (isEmptyPage || heightTo(count, m_later) > m_later.height)
                while (end + 1 < count && heightTo(end + 1, m_columns) <= spare)
                    ++end;
            // Not even one line fits a whole column, so that line goes alone, and is shrunk.
            const bool isShrunk = end == first && m_top == 0 && m_columns.height >= m_later.height;
            if (isShrunk)
                end = std::min(first + 1, count);
            if (isShrunk || end > first)
                place(partOf(step, first, end), number);
            if (isShrunk && end == count)
                return;
            first = end;
            nextColumn();
        }
    }

    const std::vector<DerivationPage>& pages() const { return m_pages; }

private:
    void place(const Step& step, int number) {
        StepLayout layout(step, number, m_columns.width, m_format, m_look);
        const double height = layout.height();
        m_pages.back().push_back({step, number, std::move(layout), QPointF(m_columns.left(m_column), m_top) * m_zoom,
                                  m_zoom * std::min(1.0, m_columns.height / height)});
        m_top += height;
    }

    void nextColumn() {
        m_top = 0;
        if (++m_column == m_columns.count)
            nextPage();
    }

    void nextPage() {
        m_pages.emplace_back();
        m_columns = m_later;
        m_column = 0;
    }

    const Format& m_format;
    const Look& m_look;
    double m_zoom;
    StepColumns m_columns;
    StepColumns m_later;
    std::vector<DerivationPage> m_pages = std::vector<DerivationPage>(1);
    int m_column = 0;
    double m_top = 0;
};

} // namespace

DerivationPage fitDerivation(const ViewModel& viewModel, const Look& look, double zoom, QSizeF room) {
    const Derivation& steps = viewModel.working.steps;
    // Any room at all holds the steps at some zoom, so the search ends.
    room = room.expandedTo({10, 10});
    for (int attempt = 0;; ++attempt) {
        const double tried = zoom * std::pow(0.96, attempt);
        const StepColumns columns(steps, room, tried);
        DerivationPage page;
        int column = 0;
        double top = 0;
        for (const Step& step : steps) {
            const int number = static_cast<int>(page.size()) + 1;
            StepLayout layout(step, number, columns.width, viewModel.format, look);
            const double height = layout.height();
            if (top + height > columns.height) {
                ++column;
                top = 0;
            }
            if (column == columns.count || height > columns.height)
                break;
            page.push_back({step, number, std::move(layout), QPointF(columns.left(column), top) * tried, tried});
            top += height;
        }
        if (page.size() == steps.size())
            return page;
    }
}

std::vector<DerivationPage> flowDerivation(const ViewModel& viewModel, const Look& look, double zoom, QSizeF firstRoom,
                                           QSizeF laterRoom) {
    StepFlow flow(viewModel, look, zoom, firstRoom, laterRoom);
    int number = 0;
    for (const Step& step : viewModel.working.steps)
        flow.add(step, ++number);
    return flow.pages();
}

void paintDerivation(QPainter& painter, QPointF topLeft, const DerivationPage& page, Moment moment) {
    for (const PlacedStep& placed : page) {
        painter.save();
        painter.translate(topLeft);
        painter.scale(placed.zoom, placed.zoom);
        placed.layout.paint(painter, placed.place / placed.zoom);
        placed.layout.paintReadings(painter, placed.place / placed.zoom, moment);
        painter.restore();
    }
}

} // namespace arcwise
