#include "render/pages/figure_pages.h"

#include "base/tr.h"
#include "render/pages/derivation_pages.h"
#include "render/text.h"

namespace arcwise {
namespace {

/// With no text size chosen, a derivation's smallest text may shrink to this many points to fit one page. Its formulas
/// are then 9.5 points.
constexpr double kLeastPoints = 6;
/// The size of that text once the derivation has several pages.
constexpr double kFlowedPoints = 8;

/// Where the parts of a divided figure go.
struct PagePlan {
    /// The page that has the stage and the charts, and their place on it. Empty in the derivation view.
    size_t picturesPage = 0;
    QRectF pictures = {};
    /// The derivation's room on the first page. It starts at the top of each later page.
    QRectF firstSteps = {};
    /// One for each page of the figure.
    std::vector<DerivationPage> steps = {};
};

/// The room that is left below the text at the top of the first page.
QRectF roomBelowHeading(const FigureFrame& frame, const ViewModel& viewModel, const FigureOptions& options) {
    QImage unseen(1, 1, QImage::Format_RGB32);
    QPainter painter(&unseen);
    QRectF rect = frame.room;
    paintHeading(painter, rect, viewModel, frame.look, options);
    return rect;
}

/// Whether the stage and the charts can be read in a room of this size.
bool suitsPictures(const QRectF& room, const ViewModel& viewModel) {
    return room.width() >= 300 && room.height() >= (viewModel.charts.empty() ? 170 : 340);
}

/// The plan has no pages if the figure fits on one as `paintFigure` draws it.
Expected<PagePlan> planPages(const ViewModel& viewModel, const FigureOptions& options) {
    const bool isPageView = options.view == FigureView::Page;
    if (!isPageView && options.view != FigureView::Derivation)
        return PagePlan{};
    const FigureFrame frame(options.size, options);
    // More pages would not help a figure that is only a strip.
    if (frame.room.width() < 200 || frame.room.height() < 100)
        return PagePlan{};
    const QRectF below = roomBelowHeading(frame, viewModel, options);
    if (options.fontSize && below.height() < 0)
        return invalid(PageTr::tr("The values and results do not fit on a page with text of this size. Choose smaller "
                                  "text or a larger page."));
    PagePlan plan{.firstSteps = below};
    if (isPageView)
        std::tie(plan.pictures, plan.firstSteps) = shareOutPage(below, viewModel);
    const double points = kTickLabelSize * frame.zoom * 72 / options.dpi;
    const double least = options.fontSize ? 1 : std::min(1.0, kLeastPoints / points);
    const DerivationPage whole = fitDerivation(viewModel, frame.look, largestStepZoom(options), plan.firstSteps.size());
    const bool isCramped = isPageView && options.fontSize && !suitsPictures(plan.pictures, viewModel);
    if (!isCramped && (whole.empty() || whole[0].zoom >= least))
        return PagePlan{};
    if (isCramped) {
        plan.picturesPage = suitsPictures(below, viewModel) ? 0 : 1;
        plan.pictures = plan.picturesPage == 0 ? below : frame.room;
        plan.firstSteps = {};
    }
    const double zoom = options.fontSize ? 1 : std::clamp(kFlowedPoints / points, least, largestStepZoom(options));
    plan.steps = whole.empty() ? std::vector<DerivationPage>(1)
                               : flowDerivation(viewModel, frame.look, zoom, plan.firstSteps.size(), frame.room.size());
    if (plan.picturesPage == 1)
        plan.steps.insert(plan.steps.begin(), DerivationPage{});
    return plan;
}

void paintPlannedPage(const PlotPainter& painter, QSizeF size, const ViewModel& viewModel, const FigureOptions& options,
                      const PagePlan& plan, size_t page) {
    const FigureFrame frame(options.size, options);
    painter->save();
    painter->fillRect(QRectF({}, size), options.theme->paper);
    painter->scale(frame.zoom, frame.zoom);
    if (QRectF rect = frame.room; page == 0)
        paintHeading(*painter, rect, viewModel, frame.look, options);
    if (options.view == FigureView::Page && page == plan.picturesPage)
        paintStageAndCharts(painter, plan.pictures, viewModel, frame.look, options);
    paintDerivation(*painter, (page == 0 ? plan.firstSteps : frame.room).topLeft(), plan.steps[page],
                    viewModel.moment(options.time.value_or(viewModel.playback.duration)));
    if (plan.steps.size() > 1)
        drawLabel(*painter, {frame.room.bottomLeft(), QSizeF(frame.room.width(), 16)}, Qt::AlignRight,
                  QString("%1 / %2").arg(page + 1).arg(plan.steps.size()), frame.look.font(kTickLabelSize),
                  options.theme->muted());
    painter->restore();
}

Page wholeFigure(const ViewModel& viewModel, const FigureOptions& options) {
    return [&viewModel, options](const PlotPainter& painter, QSizeF size) {
        paintFigure(painter, size, viewModel, options);
    };
}

} // namespace

Expected<std::vector<Page>> documentPages(const ViewModel& viewModel, const FigureOptions& options) {
    Expected<PagePlan> planned = planPages(viewModel, options);
    if (!planned)
        return planned.problem();
    const auto plan = std::make_shared<const PagePlan>(std::move(*planned));
    std::vector<Page> pages;
    for (size_t page = 0; page < plan->steps.size(); ++page)
        pages.emplace_back([&viewModel, options, plan, page](const PlotPainter& painter, QSizeF size) {
            paintPlannedPage(painter, size, viewModel, options, *plan, page);
        });
    if (pages.empty())
        pages.push_back(wholeFigure(viewModel, options));
    return pages;
}

Page singlePage(const ViewModel& viewModel, FigureOptions options) {
    // A page's parts shrink together, to the size that they have by default.
    if (options.view == FigureView::Page && options.fontSize && needsSeveralPages(viewModel, options)) {
        const double chosen = FigureFrame(options.size, options).zoom;
        if (FigureFrame(options.size, {.view = FigureView::Page}).zoom < chosen)
            options.fontSize.reset();
    }
    return wholeFigure(viewModel, options);
}

bool needsSeveralPages(const ViewModel& viewModel, const FigureOptions& options) {
    const Expected<PagePlan> plan = planPages(viewModel, options);
    return !plan || plan->steps.size() > 1;
}

} // namespace arcwise
