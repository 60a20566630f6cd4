#include "shell/dialogs/export_dialog.h"

#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "platform/clipboard.h"
#include "platform/dragging.h"
#include "platform/optional_parts.h"
#include "platform/printing.h"
#include "render/pages/figure_pages.h"
#include "shell/dialogs/figure_preview.h"
#include "shell/dialogs/size_fields.h"
#include "views/controls/widgets.h"

#include <QFormLayout>
#include <QGuiApplication>
#include <QPointer>
#include <QPushButton>
#include <QSettings>

namespace arcwise {
namespace {

constexpr int kChartRole = Qt::UserRole + 1;

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, SpaceRenderer renderer, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_renderer(std::move(renderer)),
      m_values(new QCheckBox(WindowTr::tr("Include the values"))),
      m_equations(new QCheckBox(WindowTr::tr("Include the equations"))),
      m_cursor(new QCheckBox(WindowTr::tr("Show the current time, with its cursor"))),
      m_blank(new QCheckBox(WindowTr::tr("Blank axes, with no answers"))),
      m_scenery(new QCheckBox(WindowTr::tr("Include the background"))),
      m_video(new QCheckBox(WindowTr::tr("Include the video, and anyone visible in it"))),
      m_status(plainLabel({}, QPalette::PlaceholderText)) {
    setWindowTitle(WindowTr::tr("Export"));
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>{m_view, "view"},
                                       {m_format, "format"},
                                       {m_theme, "theme"},
                                       {m_title, "title"},
                                       {m_values, "values"},
                                       {m_equations, "equations"},
                                       {m_scenery, "scenery"},
                                       {m_video, "video"},
                                       {m_cursor, "cursor"},
                                       {m_blank, "blank"},
                                       {m_status, "status"}})
        widget->setObjectName(name);
    listChoices();
    recall();
    layOut();

    connect(m_view, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseSize);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::adaptToFormat);
    connect(m_theme, &QComboBox::currentIndexChanged, this, [this] { m_scenery->setChecked(suggestsScenery()); });
    connect(m_theme, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_size, &SizeFields::edited, this, &ExportDialog::refresh);
    connect(m_title, &QLineEdit::textEdited, this, &ExportDialog::refresh);
    for (const QCheckBox* box : {m_values, m_equations, m_scenery, m_video, m_cursor, m_blank})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_preview, &FigurePreview::dragged, this, &ExportDialog::drag);
    connect(m_actions[0], &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_actions[1], &QPushButton::clicked, this, [this] { print(this); });
    connect(m_actions[2], &QPushButton::clicked, this, &ExportDialog::save);
    chooseSize();
}

void ExportDialog::listChoices() {
    const std::vector<Chart>& charts = m_workspace.viewModel().charts;
    const bool isGraph = m_workspace.viewModel().model->isGraph();
    if (!charts.empty())
        m_view->addItem(WindowTr::tr("All charts"), static_cast<int>(FigureView::Charts));
    for (size_t i = 0; charts.size() > 1 && i < charts.size(); ++i) {
        m_view->addItem(WindowTr::tr("Chart: %1").arg(charts[i].timed() ? charts[i].y.label.text() : charts[i].name()),
                        static_cast<int>(FigureView::Charts));
        m_view->setItemData(m_view->count() - 1, charts[i].id, kChartRole);
    }
    for (const auto& [label, view] :
         {std::pair{isGraph ? WindowTr::tr("Graph") : WindowTr::tr("Trajectory"), FigureView::Stage},
          {WindowTr::tr("Trajectory and charts"), FigureView::StageAndCharts},
          {WindowTr::tr("Derivation"), FigureView::Derivation},
          {WindowTr::tr("Question, figures and working"), FigureView::Page}})
        if (!isGraph || view != FigureView::StageAndCharts)
            m_view->addItem(label, static_cast<int>(view));
    for (const auto& [order, format] : exportFormats())
        if (!isGraph || format.kind != ExportFormat::Kind::Animation)
            m_format->addItem(format.name, format.extensions.first());
    m_theme->addItems(
        {WindowTr::tr("Light"), WindowTr::tr("Dark"), WindowTr::tr("Black and white"), WindowTr::tr("High contrast")});
}

void ExportDialog::layOut() {
    const QWidget& window = *parentWidget();
    const QSize beside = (QSizeF(600, 440) * m_workspace.look().scale).toSize().boundedTo(window.size() * 0.58);
    const int width = m_workspace.room() == Room::Narrow ? window.width() - 52 : beside.width();
    m_preview = new FigurePreview({width, std::min(beside.height(), 3 * width / 4)});
    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    QBoxLayout* top = row({m_preview}, 18);
    top->addLayout(form);
    QVBoxLayout* layout = column(this, {16, 16, 16, 16}, 12);
    layout->addLayout(top);
    form->addRow(WindowTr::tr("Content"), m_view);
    form->addRow(WindowTr::tr("Format"), m_format);
    form->addRow(WindowTr::tr("Colours"), m_theme);
    m_size = new SizeFields(*form);
    form->addRow(WindowTr::tr("Title"), m_title);
    m_title->setMaxLength(200);
    for (QWidget* widget : QList<QWidget*>{m_values, m_equations, m_scenery, m_video, m_cursor, m_blank, m_status})
        form->addRow(widget);
    // A video takes the scenery's place.
    m_video->setHidden(!m_workspace.viewModel().stage.scenery.clip);
    m_scenery->setHidden(!m_video->isHidden());
    m_actions = {new QPushButton(WindowTr::tr("Copy")), new QPushButton(WindowTr::tr("Print…")),
                 new QPushButton(WindowTr::tr("Save…"))};
    auto* cancel = new QPushButton(WindowTr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    layout->addLayout(row({m_actions[0], m_actions[1], nullptr, cancel, m_actions[2]}, 8));
    m_actions[1]->setHidden(!hasPrinting());
    m_actions[2]->setObjectName("save");
    m_actions[2]->setDefault(true);
    m_view->setFocus();
}

bool ExportDialog::suggestsScenery() const {
    return !m_workspace.look().plain && !themes().at(m_theme->currentIndex()).monochrome();
}

bool ExportDialog::suggestsCursor() const {
    return m_workspace.playhead.time() > 0 && m_workspace.playhead.time() < m_workspace.playhead.timeline();
}

void ExportDialog::chooseView(FigureView view) {
    m_view->setCurrentIndex(std::max(0, m_view->findData(static_cast<int>(view))));
}

ViewModel ExportDialog::viewModel() const {
    const bool blank = m_blank->isChecked();
    ViewModel viewModel = m_workspace.document.figure(
        [&](Slide& slide) {
            if (m_workspace.stageFrame)
                slide.display.framing[kStagePicture] = *m_workspace.stageFrame;
            if (blank)
                slide = withAllHidden(slide);
        },
        blank ? std::optional(Revealed{}) : std::nullopt);
    if (m_video->isChecked())
        viewModel.stage.scenery.clip = m_workspace.viewModel().stage.scenery.clip;
    if (const QString only = m_view->currentData(kChartRole).toString(); !only.isEmpty())
        std::erase_if(viewModel.charts, [&](const Chart& chart) { return chart.id != only; });
    return viewModel;
}

FigureOptions ExportDialog::options() const {
    FigureOptions chosen{.view = static_cast<FigureView>(m_view->currentData().toInt()),
                         .theme = &themes().at(m_theme->currentIndex()),
                         .time = m_cursor->isChecked() ? std::optional(m_workspace.playhead.time()) : std::nullopt,
                         .camera = m_workspace.camera,
                         .spaceRenderer = m_renderer,
                         .title = m_title->text().trimmed(),
                         .withValues = m_values->isChecked(),
                         .withEquations = m_equations->isChecked(),
                         .withScenery = m_scenery->isChecked() || m_video->isChecked()};
    m_size->applyTo(chosen);
    return chosen;
}

void ExportDialog::adaptToFormat() {
    if (isOfKind(suffix(), ExportFormat::Kind::Animation) && options().view != FigureView::Stage)
        chooseView(FigureView::StageAndCharts);
    chooseSize();
}

void ExportDialog::chooseSize() {
    m_size->setDefaultSize(defaultSize(options().view, suffix()));
    refresh();
}

void ExportDialog::refresh() {
    const FigureOptions shown = options();
    for (QWidget* widget : QList<QWidget*>{m_values, m_equations})
        widget->setEnabled(shown.view != FigureView::Page);
    for (QWidget* box : {m_scenery, m_video})
        box->setEnabled(shown.view != FigureView::Charts && shown.view != FigureView::Derivation);
    const std::optional<SizeFault> fault = showPreview(shown);
    m_size->showFault(fault);
    for (QPushButton* action : m_actions)
        action->setEnabled(!fault);
    m_preview->setDraggable(canDragOut() && !fault && !isOfKind(suffix(), ExportFormat::Kind::Animation));
    if (fault) {
        m_preview->setPages({}, {});
        m_status->clear();
        return;
    }
    const QSizeF paper = QSizeF(shown.size) * 2.54 / shown.dpi;
    QString status = WindowTr::tr("Printed size: %1 × %2 cm")
                         .arg(messageFormat().number(paper.width()), messageFormat().number(paper.height()));
    if (!isOfKind(suffix(), ExportFormat::Kind::Document) && needsSeveralPages(m_previewed, shown))
        status += u'\n' + WindowTr::tr("The text is reduced to fit one picture. Choose PDF for several pages.");
    m_status->setText(status);
}

std::optional<SizeFault> ExportDialog::showPreview(FigureOptions shown) {
    if (std::optional<SizeFault> fault = findSizeFault(shown, suffix()))
        return fault;
    // The preview is an image, but must show what a vector file will hold.
    if (exportFormat(suffix())->isVector())
        shown.spaceRenderer = {};
    m_previewed = viewModel();
    const Expected<std::vector<Page>> pages = figurePages(m_previewed, shown, suffix());
    if (!pages)
        return SizeFault{SizeFault::Field::FontSize, pages.problem().message};
    m_preview->setPages(*pages, shown.size);
    return {};
}

void ExportDialog::recall() {
    const QSettings settings;
    const FigureView usual = m_workspace.document.slide().part<Annotations>() ? FigureView::Stage : FigureView::Charts;
    chooseView(static_cast<FigureView>(settings.value("export/view", static_cast<int>(usual)).toInt()));
    if (const int chart = m_view->findData(settings.value("export/chart", "").toString(), kChartRole); chart > 0)
        m_view->setCurrentIndex(chart);
    m_format->setCurrentIndex(std::max(0, m_format->findData(settings.value("export/format").toString())));
    m_theme->setCurrentIndex(std::clamp(settings.value("export/theme").toInt(), 0, m_theme->count() - 1));
    m_scenery->setChecked(suggestsScenery());
    m_cursor->setChecked(suggestsCursor());
    for (QCheckBox* box : {m_values, m_equations, m_scenery, m_cursor})
        box->setChecked(settings.value("export/" + box->objectName(), box->isChecked()).toBool());
}

// The title and blank axes belong to one figure, and the video may show students, so they are not remembered.
void ExportDialog::remember(const QString& format) const {
    m_size->remember();
    QSettings settings;
    settings.setValue("export/view", m_view->currentData());
    settings.setValue("export/chart", m_view->currentData(kChartRole).toString());
    settings.setValue("export/format", exportFormat(format)->extensions.first());
    settings.setValue("export/theme", m_theme->currentIndex());
    // A box follows the dialog's suggestion until the user first overrules it.
    for (const auto& [box, suggested] : {std::pair{m_values, false},
                                         {m_equations, false},
                                         {m_scenery, suggestsScenery()},
                                         {m_cursor, suggestsCursor()}})
        if (const QString key = "export/" + box->objectName(); box->isChecked() != suggested || settings.contains(key))
            settings.setValue(key, box->isChecked());
}

SaveRequest ExportDialog::saveRequest() const {
    return {.title = WindowTr::tr("Export"),
            .name = m_previewed.title().isEmpty() ? m_previewed.model->name.text() : m_previewed.title(),
            .extensions = QStringList{suffix()} + exportExtensions()};
}

void ExportDialog::save() {
    const ViewModel shown = viewModel();
    const auto encode = [this, shown](const QString& format) { return encodeFigure({shown}, options(), format); };
    saveBytes(this, saveRequest(), encode, [this](const QString& path) {
        remember(formatOf(path));
        emit m_workspace.reported(savedNotice(path));
        accept();
    });
}

void ExportDialog::copy() {
    if (isVisible())
        remember(suffix());
    else {
        // The menu's command copies the charts as they are shown, and never at an animation's size.
        if (isOfKind(suffix(), ExportFormat::Kind::Animation))
            m_size->useDefaults();
        m_format->setCurrentIndex(0);
        m_view->setCurrentIndex(0);
    }
    const Expected<QImage> image = renderImage(viewModel(), options());
    if (!showProblem(isVisible() ? this : parentWidget(), image ? Failure{} : image.problem()))
        return;
    copyPicture(isVisible() ? this : parentWidget(), *image, [&workspace = m_workspace, self = QPointer(this)] {
        emit workspace.reported(WindowTr::tr("The picture has been copied to the clipboard."));
        if (self)
            self->accept();
    });
}

void ExportDialog::drag() {
    const Expected<QImage> image = renderImage(m_previewed, options());
    const Expected<QByteArray> file =
        image ? encodeFigure({m_previewed}, options(), suffix()).finish() : image.problem();
    const Expected<bool> dropped =
        file ? dragPicture(*this, *image, suggestedName(saveRequest()), *file) : file.problem();
    if (!dropped)
        showProblem(this, dropped.problem());
    else if (*dropped)
        remember(suffix());
}

void ExportDialog::chooseAnnotatedClip() {
    chooseView(FigureView::Stage);
    m_format->setCurrentIndex(m_format->findData("mp4"));
    m_video->setChecked(true);
}

void ExportDialog::printPage() {
    m_size->useDefaults();
    m_format->setCurrentIndex(0);
    chooseView(FigureView::Page);
    m_theme->setCurrentIndex(0);
    m_scenery->setChecked(false);
    print(parentWidget());
}

void ExportDialog::print(QWidget* parent) {
    if (isVisible())
        remember(suffix());
    const FigureOptions chosen = options();
    askAndPrint(
        parent, chosen.size.width() > chosen.size.height() ? QPageLayout::Landscape : QPageLayout::Portrait,
        [shown = viewModel(), chosen](QPagedPaintDevice& printer) { return printFigure(shown, chosen, printer); },
        [self = QPointer(this)] {
            if (self)
                self->accept();
        });
}

} // namespace arcwise
