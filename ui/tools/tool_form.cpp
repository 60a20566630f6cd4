#include "tools/tool_form.h"

#include "analysis/sweep.h"
#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "lesson/features/scenery_choice.h"
#include "model/bodies.h"
#include "views/controls/widgets.h"

namespace arcwise {

std::vector<Tool> tools() {
    const auto moves = std::not_fn(&Model::isGraph);
    const auto movesInPlane = [](const Model& model) { return !model.spatial && !model.isGraph(); };
    const auto canVary = [](const Model& model) { return !model.isGraph() && usualSweep(model).has_value(); };
    const auto hasLaunch = [](const Model& model) { return model.abilities.launch.has_value(); };
    return {{"solve", WindowTr::tr("Solve a problem"), buildSolveTool, canVary},
            {"target", WindowTr::tr("Target and wall"), buildTargetTool, hasLaunch},
            {"sweep", WindowTr::tr("Vary a parameter"), buildSweepTool, canVary},
            {"shortcut", WindowTr::tr("Numerical methods in games"), buildShortcutTool, moves},
            {"data", WindowTr::tr("Measurements and curve fit"), buildDataTool,
             [](const Model& model) { return model.abilities.fitting.has_value(); }},
            {kSlideTool, WindowTr::tr("Slides and questions"), buildSlideTool},
            {"claim", WindowTr::tr("Check my formula"), buildClaimTool, moves},
            {"curve", WindowTr::tr("Match a curve"), buildCurveTool, movesInPlane},
            {"scatter", WindowTr::tr("Scatter"), buildScatterTool, canVary},
            {"surfaces", WindowTr::tr("Bounces and surfaces"), buildSurfaceTool,
             [](const Model& model) { return model.abilities.meetsSurfaces(); }},
            {"bodies", WindowTr::tr("Several balls"), buildBodiesTool, takesBodies},
            {"observer", WindowTr::tr("Frame of reference"), buildObserverTool, hasLaunch},
            {kPhotoTool, WindowTr::tr("Photograph"), buildPhotoTool, movesInPlane},
            {kDiagramTool, WindowTr::tr("Diagram"), buildDiagramTool, movesInPlane}};
}

std::vector<Choice> parameterChoices(const Model& model) {
    std::vector<Choice> choices;
    for (const Parameter& parameter : settables(model))
        if (parameter.isContinuous())
            choices.push_back({parameter.id, parameter.label});
    return choices;
}

std::vector<Choice> resultChoices(const Model& model) {
    std::vector<Choice> choices;
    for (const Quantity& result : model.results)
        choices.push_back({result.id, result.label});
    return choices;
}

std::vector<Choice> afterPrompt(const QString& prompt, std::vector<Choice> choices) {
    choices.insert(choices.begin(), {"", prompt});
    return choices;
}

void showFieldText(QLineEdit& field, const QString& text) {
    if (field.text() == text)
        return;
    field.setText(text);
    field.setCursorPosition(0);
}

ToolForm::ToolForm(Workspace& workspace) : workspace(workspace), m_layout(column(this, {14, 0, 14, 10}, 5)) {
    m_layout->setAlignment(Qt::AlignTop);
}

void ToolForm::sync() {
    for (const auto& each : m_syncs)
        each(workspace.document.slide());
}

void ToolForm::add(QWidget* widget, const std::function<void(const Slide&)>& sync) {
    m_layout->addWidget(widget);
    m_syncs.emplace_back([widget, sync, condition = m_condition](const Slide& slide) {
        const bool shown = !condition || condition(slide);
        setShown(*widget, shown);
        if (shown && sync)
            sync(slide);
    });
}

QWidget* ToolForm::addRow(const QList<QWidget*>& widgets, const std::function<void(const Slide&)>& sync) {
    auto* holder = new QWidget;
    holder->setLayout(row(widgets, 6));
    add(holder, sync);
    return holder;
}

void ToolForm::addButton(const QString& id, const QString& label, const Document::SlideEdit& change) {
    addRow({editButton(id, label, change), nullptr});
}

void ToolForm::addLabel(const QString& id, QPalette::ColorRole role, const Get<QString>& text) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(id);
    add(label, [label, text](const Slide& slide) { label->setText(text(slide)); });
}

void ToolForm::addHint(const QString& text) {
    add(plainLabel(text, QPalette::PlaceholderText));
}

void ToolForm::addHeading(const QString& text) {
    QLabel* label = plainLabel(text);
    add(label, [this, label](const Slide&) {
        if (const QFont font = workspace.look().font(13, QFont::DemiBold); label->font() != font)
            label->setFont(font);
    });
}

void ToolForm::joinLastTwo() {
    QWidget* last = m_layout->itemAt(m_layout->count() - 1)->widget();
    m_layout->removeWidget(last);
    static_cast<QBoxLayout*>(m_layout->itemAt(m_layout->count() - 1)->widget()->layout())->addWidget(last, 3);
}

void ToolForm::addCheck(const QString& id, const QString& label, const Get<bool>& get, const Set<bool>& set) {
    auto* box = new QCheckBox(label);
    box->setObjectName(id);
    connect(box, &QCheckBox::clicked, this,
            [this, label, set](bool on) { edit(label, [&](Slide& slide) { set(slide, on); }); });
    add(box, [box, get](const Slide& slide) { box->setChecked(get(slide)); });
}

void ToolForm::addChoice(const QString& id, const QString& label, const std::vector<Choice>& choices,
                         const Get<QString>& get, const Set<QString>& set) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    const QString name = label.isEmpty() && !choices.empty() ? choices[0].label.text() : label;
    box->setAccessibleName(name);
    box->setMaxVisibleItems(24);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Choice& choice : choices)
        box->addItem(choice.label, choice.id);
    connect(box, &QComboBox::activated, this,
            [this, box, name, set] { edit(name, [&](Slide& slide) { set(slide, box->currentData().toString()); }); });
    const QWidget* holder =
        addRow(label.isEmpty() ? QList<QWidget*>{box} : QList<QWidget*>{plainLabel(label), box},
               [box, get](const Slide& slide) {
                   box->setCurrentIndex(std::max(0, box->findData(get(slide))));
                   box->setForegroundRole(box->currentData().toString().isEmpty() ? QPalette::PlaceholderText
                                                                                  : QPalette::ButtonText);
               });
    auto* layout = static_cast<QBoxLayout*>(holder->layout());
    layout->setStretch(0, 1);
    layout->setStretchFactor(box, 3);
}

void ToolForm::addNumber(const Get<Parameter>& parameter, const Get<double>& get, const Set<double>& set,
                         const std::function<void(ParameterRow&)>& prepare,
                         const std::function<void(ParameterRow&, const Slide&)>& refresh) {
    auto* holder = new QWidget;
    column(holder);
    add(holder, [this, holder, parameter, get, set, prepare, refresh,
                 row = static_cast<ParameterRow*>(nullptr)](const Slide& slide) mutable {
        const Parameter wanted = parameter(slide);
        if (!row || row->parameter().symbol != wanted.symbol || row->parameter().label.text() != wanted.label.text()) {
            removeAll(*holder->layout());
            row = new ParameterRow(workspace, wanted, [this, set, name = wanted.label](double value) {
                return workspace.document.edit(name, [&](Slide& edited) { set(edited, value); });
            });
            row->layout()->setContentsMargins(0, 0, 0, 0);
            holder->layout()->addWidget(row);
            if (prepare)
                prepare(*row);
        }
        if (refresh)
            refresh(*row, slide);
        const double value = get(slide);
        if (wanted.logarithmic && !row->sliderRange().contains(value))
            row->setSliderRange({value / 20, value * 20});
        row->showValue(value);
    });
}

void ToolForm::addNumber(const Parameter& parameter, const Get<double>& get, const Set<double>& set) {
    addNumber(Get<Parameter>([parameter](const Slide&) { return parameter; }), get, set);
}

void ToolForm::addParameter(const QString& id) {
    Parameter field = *model().settable(id);
    field.id = "tool:" + id;
    field.slider = {};
    addNumber(
        field, [id](const Slide& slide) { return slide.scenario.value(id); },
        [id](Slide& slide, double value) { slide.scenario = slide.scenario.with(id, value); });
}

void ToolForm::addFindings(Finding::Topic topic) {
    QLabel* label = plainLabel({}, QPalette::Link);
    label->setObjectName("findings");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_topics << topic;
    m_layout->addWidget(label);
    m_syncs.emplace_back([this, label, topic](const Slide&) {
        label->setText(workspace.viewModel().findingsOn(topic).join(u'\n'));
        setShown(*label, !label->text().isEmpty());
    });
}

QPushButton* ToolForm::button(const QString& id, const QString& label, const std::function<void()>& action) {
    auto* button = new QPushButton(label);
    button->setObjectName(id);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QPushButton* ToolForm::editButton(const QString& id, const QString& label, const Document::SlideEdit& change) {
    return button(id, label, [this, label, change] { workspace.report(workspace.document.replace(label, change)); });
}

QLineEdit* ToolForm::textField(const QString& id, const QString& editName, const Set<QString>& set) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        // Hiding the field commits an input method's unfinished text, which was meant for the previous slide.
        if (field->isVisible())
            edit(editName, [&](Slide& slide) { set(slide, text); }, id);
    });
    return field;
}

void ToolForm::edit(const QString& name, const Document::SlideEdit& change, const QString& mergeKey) {
    workspace.report(workspace.document.edit(name, change, mergeKey));
}

} // namespace arcwise
