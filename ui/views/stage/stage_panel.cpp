#include "views/stage/stage_panel.h"

#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "views/controls/widgets.h"
#include "views/stage/add_menu.h"
#include "views/stage/observer_view.h"
#include "views/stage/scenery_menu.h"

namespace arcwise {

StagePanel::StagePanel(Workspace& workspace)
    : m_workspace(workspace), m_stage2d(new StageView(workspace)),
      m_scenery(toolButton({}, WindowTr::tr("Background"))),
      m_add(toolButton("add", WindowTr::tr("Add"), WindowTr::tr("Add a ball, a target, a surface or an observer"))),
      m_lock(toggleButton("lock", "lock", {}, WindowTr::tr("Lock the axes"))),
      m_tape(toggleButton("tape", "tape", {}, WindowTr::tr("Measuring tape"))),
      m_shots(toolButton("camera", {}, WindowTr::tr("Viewpoint"))), m_layout(column(this)) {
    for (const Layer& layer : layersOf(*workspace.viewModel().model)) {
        if (layer.id != kVelocityLayer && layer.id != kAccelerationLayer && layer.id != kStrobeLayer)
            continue;
        QToolButton* button = toggleButton("layer:" + layer.id, {}, layer.label);
        connect(button, &QToolButton::clicked, this, [this, id = layer.id](bool on) { setLayer(id, on); });
        m_layerButtons << button;
        m_switches->add(button, 1);
    }
    QToolButton* show = toolButton({}, WindowTr::tr("Show"), WindowTr::tr("Choose what is drawn with the trajectory"));
    show->setMenu(m_layerMenu);
    m_layerMenu->setTitle(show->text());
    QToolButton* fit = toolButton("fit", {}, WindowTr::tr("Zoom to fit"));
    m_switches->add(show);
    m_switches->add(m_add, 5);
    m_switches->add(m_scenery, 3);
    m_switches->addStretch();
    m_switches->add(m_pointerModes, 6);
    for (QWidget* button : QList<QWidget*>{graphPaperButton(workspace), m_shots, m_tape, m_lock, fit})
        m_switches->add(button, button == m_tape || button == m_lock ? 2 : 4);
    m_switches->setContentsMargins(10, 6, 10, 0);
    m_layout->addWidget(m_switches);
    m_scenery->setObjectName("scenery");
    m_scenery->setMenu(new QMenu(m_scenery->text(), this));
    fillSceneryMenu(*m_scenery->menu(), workspace);
    m_layout->addLayout(m_stages, 1);
    m_stages->addLayout(m_stack, 1);
    m_add->setObjectName("add");
    m_add->setMenu(new QMenu(m_add->text(), this));
    fillAddMenu(*m_add->menu(), workspace);
    m_stack->addWidget(m_stage2d);

    m_shots->setMenu(new QMenu(m_shots->toolTip(), this));
    using enum SpaceView::Shot;
    for (const auto& [label, shot] : {std::pair{WindowTr::tr("Default view"), Usual},
                                      {WindowTr::tr("Side view"), Side},
                                      {WindowTr::tr("Top view"), Top},
                                      {WindowTr::tr("Follow the object"), Follow}})
        m_shots->menu()->addAction(label, this, [this, shot = shot] { m_stage3d->glideTo(shot); });
    m_pointerModes->setAccessibleName(WindowTr::tr("Action on click"));
    m_pointerModes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_pointerModes->setObjectName("pointer");
    fit->setObjectName("fit");
    connect(m_pointerModes, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (m_stage3d)
            m_stage3d->setPointerMode(std::max(0, index));
    });
    connect(m_tape, &QToolButton::toggled, m_stage2d, &StageView::setTape);
    connect(m_lock, &QToolButton::clicked, this, &StagePanel::setLocked);
    connect(fit, &QToolButton::clicked, this, [this] {
        setLocked(false);
        m_workspace.document.reframe();
    });
    connect(&workspace, &Workspace::changed, this, &StagePanel::refresh);
    refresh();
}

SpaceRenderer StagePanel::spaceRenderer() const {
    return m_model->spatial ? m_stage3d->renderer() : SpaceRenderer{};
}

QList<QMenu*> StagePanel::menus() const {
    QList<QMenu*> menus{m_layerMenu};
    if (!m_model->isGraph())
        menus << (m_model->spatial ? m_shots : m_scenery)->menu();
    if (m_model->abilities.launch)
        menus << m_add->menu();
    return menus;
}

void StagePanel::setSwitchesInClass(bool shown) {
    m_switchesInClass = shown;
    refresh();
}

void StagePanel::setLayer(const QString& id, bool on) {
    const double timeline = m_workspace.viewModel().playback.duration;
    m_workspace.document.edit(WindowTr::tr("Show"), [&](Slide& slide) {
        setListed(slide.display.layers, id, on);
        const Parameter strobe = strobeOption();
        const double flashes = timeline / slide.option(strobe);
        if (id == kStrobeLayer && on && (flashes > 100 || flashes < 3))
            slide.display.options[strobe.id] = strobe.domain.clamp(niceCeiling(timeline / 20));
        if (id == kComponentsLayer && on && !slide.display.layers.contains(kAccelerationLayer))
            setListed(slide.display.layers, kVelocityLayer, true);
    });
}

void StagePanel::setLocked(bool locked) {
    const ViewModel& viewModel = m_workspace.viewModel();
    QMap<QString, Box> framing{{kStagePicture, m_workspace.stageFrame.value_or(viewModel.stage.extent)}};
    if (viewModel.stage.notToScale)
        framing.clear();
    for (const Chart& chart : viewModel.charts)
        framing[chart.id] = chart.extent;
    const std::optional<Viewpoint> viewpoint =
        m_model->spatial ? std::optional(m_stage3d->camera().viewpoint) : std::nullopt;
    m_workspace.document.edit(WindowTr::tr("Lock the axes"), [&](Slide& slide) {
        slide.display.framing = locked ? framing : QMap<QString, Box>{};
        slide.display.viewpoint = locked ? viewpoint : std::nullopt;
    });
}

void StagePanel::buildForModel() {
    m_model = m_workspace.viewModel().model;
    if (m_model->spatial && !m_stage3d)
        m_stack->addWidget(m_stage3d = new SpaceView(m_workspace));
    m_stack->setCurrentIndex(m_model->spatial ? 1 : 0);
    m_layerMenu->clear();
    for (const Layer& layer : layersOf(*m_model)) {
        QAction* action =
            m_layerMenu->addAction(layer.label, this, [this, id = layer.id](bool on) { setLayer(id, on); });
        action->setCheckable(true);
        action->setData(layer.id);
    }
    m_pointerModes->clear();
    for (const PointerMode& mode : m_model->display.pointerModes)
        m_pointerModes->addItem(mode.label);
    m_switches->setWanted(m_pointerModes, m_pointerModes->count() > 1);
    m_switches->setWanted(m_shots, m_model->spatial);
    m_switches->setWanted(m_tape, !m_model->spatial && !m_model->isGraph());
    if (m_model->isGraph())
        m_tape->setChecked(false);
}

void StagePanel::refresh() {
    const bool presenting = m_workspace.isPresenting();
    const Slide& slide = m_workspace.document.slide();
    if (slide.scenario.model != m_model.get())
        buildForModel();
    for (QToolButton* button : m_layerButtons) {
        button->setChecked(slide.display.layers.contains(button->objectName().section(u':', 1)));
        m_switches->setWanted(button, !presenting && m_pointerModes->count() < 2 && !slide.model().isGraph());
    }
    for (QAction* action : m_layerMenu->actions())
        action->setChecked(slide.display.layers.contains(action->data().toString()));
    m_lock->setChecked(!slide.display.framing.isEmpty());
    m_switches->setWanted(m_add, slide.model().abilities.launch && !presenting);
    m_switches->setWanted(m_scenery, !slide.model().spatial && !slide.model().isGraph() && !presenting);
    setShown(*m_switches, !presenting || m_switchesInClass);
    const bool sideBySide = m_workspace.viewModel().beside != nullptr;
    if (sideBySide && !m_observerView)
        m_stages->addWidget(m_observerView = new ObserverView(m_workspace), 1);
    if (m_observerView)
        setShown(*m_observerView, sideBySide);
    const bool strobing = slide.display.layers.contains(kStrobeLayer) && !presenting;
    if (strobing && !m_strobe) {
        m_strobe = new ParameterRow(m_workspace, strobeOption(), [this](double value) {
            return m_workspace.document.edit(WindowTr::tr("Strobe interval"), [value](Slide& edited) {
                edited.display.options[strobeOption().id] = value;
            });
        });
        m_strobe->setInLine(true);
        m_strobe->setContentsMargins(10, 0, 10, 0);
        m_layout->insertWidget(1, m_strobe);
    }
    if (!m_strobe)
        return;
    const double interval = slide.option(m_strobe->parameter());
    if (!m_strobe->sliderRange().contains(interval))
        m_strobe->setSliderRange({interval / 10, interval * 10});
    m_strobe->showValue(interval);
    setShown(*m_strobe, strobing);
}

} // namespace arcwise
