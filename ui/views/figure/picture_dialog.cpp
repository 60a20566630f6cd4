// The dialog that edits the axes, titles, grid and legend of a chart or of the stage.
#include "base/tr.h"
#include "lesson/question/proofreading.h"
#include "lesson/slide/edits.h"
#include "views/controls/widgets.h"
#include "views/figure/axis_fields.h"
#include "views/figure/figure_editing.h"

#include <QCheckBox>

namespace arcwise {
namespace {

constexpr std::array<Vec3, 4> kLegendCorners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// What is edited: a chart, or the stage described as one.
Chart pictureOf(const ViewModel& viewModel, const QString& id) {
    if (const int index = indexOf(viewModel.charts, id); index >= 0)
        return viewModel.charts[index];
    return {.id = kStagePicture,
            .x = stageQuantity(*viewModel.model, Axis::Horizontal),
            .y = stageQuantity(*viewModel.model, Axis::Vertical),
            .extent = viewModel.stage.extent,
            .style = viewModel.stage.style};
}

QComboBox* legendList(const std::optional<Vec3>& place) {
    QStringList places{WindowTr::tr("Automatic"), WindowTr::tr("Top left"), WindowTr::tr("Top right"),
                       WindowTr::tr("Bottom left"), WindowTr::tr("Bottom right")};
    const auto corner = std::ranges::find(kLegendCorners, place.value_or(Vec3{}));
    if (corner == kLegendCorners.end())
        places << WindowTr::tr("Custom position");
    return listOf(places, place ? 1 + static_cast<int>(corner - kLegendCorners.begin()) : 0);
}

class PictureDialog : public FormDialog {
public:
    PictureDialog(Workspace& workspace, QWidget* parent, const Chart& picture)
        : FormDialog(picture.id == kStagePicture
                         ? (workspace.viewModel().model->isGraph() ? WindowTr::tr("Edit the graph's axes")
                                                                   : WindowTr::tr("Edit the trajectory's axes"))
                         : WindowTr::tr("Edit the chart"),
                     parent),
          m_workspace(workspace), m_picture(picture),
          m_style(workspace.document.slide().display.styles.value(picture.id)),
          m_x("x", WindowTr::tr("Horizontal axis"),
              {picture.x, picture.style.x.scale.limited(picture.extent.x), picture.style.x}, m_style.x,
              workspace.viewModel().format),
          m_y("y", WindowTr::tr("Vertical axis"),
              {picture.y, picture.style.y.scale.limited(picture.extent.y), picture.style.y}, m_style.y,
              workspace.viewModel().format) {}

    void start(PicturePart part) {
        m_fields->setVerticalSpacing(6);
        for (int row = 0; const QString& name : AxisFields::rowNames())
            m_fields->addWidget(new QLabel(name), ++row, 0);
        // A diagram that is not to scale has only a title, and bars have no horizontal scale.
        const bool hasAxes = !isStage() || !m_workspace.viewModel().stage.notToScale;
        m_x.addTo(*m_fields, 1, hasAxes && m_picture.form != Chart::Form::Bars);
        m_y.addTo(*m_fields, 2, hasAxes);
        for (QWidget* control : QList<QWidget*>{m_grid, m_showAxes})
            control->setEnabled(hasAxes);
        m_legend->setEnabled(hasAxes && m_picture.form != Chart::Form::Bars);
        m_fields->setRowMinimumHeight(m_fields->rowCount(), 6);
        m_title->setMaxLength(kMostTitleCharacters);
        addField("title", WindowTr::tr("Title"), m_title);
        addCurveNames();
        addField("grid", WindowTr::tr("Grid"), m_grid);
        addField("legend", WindowTr::tr("Legend"), m_legend);
        addSwitches();
        const QString example = idsOf(m_workspace.viewModel().model->parameters).value(0);
        m_fields->addWidget(
            plainLabel(WindowTr::tr("A title may have a formula such as $v^2$ and a linked value such as "
                                    "%1. An axis uses the unit that its title names.")
                           .arg(u'{' + example + u'}'),
                       QPalette::PlaceholderText),
            m_fields->rowCount(), 0, 1, 3);
        // In the order of PicturePart.
        const QList<QWidget*> starts{m_title,
                                     m_x.start(),
                                     m_x.title(),
                                     m_y.start(),
                                     m_y.title(),
                                     m_legend,
                                     m_names.isEmpty() ? m_title : m_names.first().second};
        QWidget* first = starts[static_cast<int>(part)];
        run(m_fields, first->isEnabled() ? first : m_title, [this] { return apply(); });
    }

private:
    bool isStage() const { return m_picture.id == kStagePicture; }

    void addField(const QString& id, const QString& name, QWidget* field) {
        const int row = m_fields->rowCount();
        m_fields->addWidget(plainLabel(name), row, 0);
        m_fields->addWidget(named(field, id, name), row, 1, 1, 2);
    }

    void addCurveNames() {
        const Slide& slide = m_workspace.document.slide();
        const Expected<ChartKind> kind = readChartKind(m_picture.id, slide.model());
        if (!kind || kind->channels.size() < 2 || m_picture.form == Chart::Form::Bars)
            return;
        for (const QString& id : kind->channels) {
            auto* name = new QLineEdit(slide.display.curveNames.value(id));
            name->setMaxLength(kMostTitleCharacters);
            addField("name:" + id, WindowTr::tr("Name: %1").arg(plottableChannel(slide.model(), id)->label), name);
            m_names.emplace_back(id, name);
        }
    }

    void addSwitches() {
        m_showAxes->setObjectName("axes");
        m_showAxes->setChecked(!m_style.axesHidden);
        m_everyChart->setObjectName("every_chart");
        m_everyChart->setChecked(true);
        for (QCheckBox* box : {m_showAxes, m_everyChart})
            m_fields->addWidget(box, m_fields->rowCount(), 0, 1, 3);
        m_showAxes->setHidden(!isStage());
        m_everyChart->setHidden(isStage() || m_workspace.viewModel().charts.size() < 2);
    }

    Expected<PictureStyle> typedStyle() {
        const Slide& slide = m_workspace.document.slide();
        const Expected<AxisStyle> x = m_x.read(*this, slide);
        const Expected<AxisStyle> y = x ? m_y.read(*this, slide) : x;
        if (!y)
            return y.problem();
        PictureStyle style{*x, *y, m_title->text().trimmed(), kGrids[m_grid->currentIndex()], m_style.legend};
        if (const Failure failure = checkLabel(style.title, slide))
            return refuse(*m_title, *failure);
        if (const int place = m_legend->currentIndex(); place <= std::ssize(kLegendCorners))
            style.legend = place == 0 ? std::nullopt : std::optional(kLegendCorners[place - 1]);
        style.axesHidden = !m_showAxes->isChecked();
        return style;
    }

    /// Passes on only what has been changed here, so that the other charts keep their own settings.
    void shareWithOtherCharts(Slide& slide, const PictureStyle& style) const {
        for (const Chart& chart : m_workspace.viewModel().charts) {
            PictureStyle other = slide.display.styles.value(chart.id);
            if (style.grid != m_style.grid)
                other.grid = style.grid;
            if (m_picture.timed() && chart.timed() && style.x != m_style.x)
                other.x = style.x;
            setPictureStyle(slide, chart.id, other);
        }
    }

    Failure apply() {
        const Expected<PictureStyle> style = typedStyle();
        if (!style)
            return style.problem();
        const auto change = [&](Slide& slide) {
            if (!isStage() && m_everyChart->isChecked())
                shareWithOtherCharts(slide, *style);
            setPictureStyle(slide, m_picture.id, *style);
            for (const auto& [id, field] : m_names)
                setCurveName(slide, id, field->text());
        };
        Document& document = m_workspace.document;
        const bool hasNewLimits = isStage() && (style->x.scale != m_style.x.scale || style->y.scale != m_style.y.scale);
        return hasNewLimits ? document.replace(windowTitle(), change) : document.edit(windowTitle(), change);
    }

    static constexpr std::array kGrids{Grid::None, Grid::Major, Grid::Fine, Grid::Paper};

    Workspace& m_workspace;
    Chart m_picture;
    PictureStyle m_style;
    AxisFields m_x;
    AxisFields m_y;
    QGridLayout* m_fields = new QGridLayout;
    QLineEdit* m_title = new QLineEdit(m_style.title);
    QComboBox* m_grid = listOf({WindowTr::tr("No grid"), WindowTr::tr("Major gridlines"),
                                WindowTr::tr("Major and minor gridlines"), WindowTr::tr("Graph paper")},
                               static_cast<int>(std::ranges::find(kGrids, m_style.grid) - kGrids.begin()));
    QComboBox* m_legend = legendList(m_style.legend);
    QCheckBox* m_showAxes = new QCheckBox(WindowTr::tr("Show the axes"));
    QCheckBox* m_everyChart =
        new QCheckBox(m_picture.timed() ? WindowTr::tr("Change the time axis and the grid of every chart")
                                        : WindowTr::tr("Change the grid of every chart"));
    QList<std::pair<QString, QLineEdit*>> m_names;
};

} // namespace

void editPicture(Workspace& workspace, QWidget* parent, const QString& id, PicturePart part) {
    (new PictureDialog(workspace, parent, pictureOf(workspace.viewModel(), id)))->start(part);
}

} // namespace arcwise
