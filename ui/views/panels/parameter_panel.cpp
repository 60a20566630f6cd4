#include "views/panels/parameter_panel.h"

#include "base/tr.h"
#include "lesson/slide/comparison.h"
#include "lesson/slide/model_change.h"
#include "models/typed/typed_model.h"
#include "views/controls/vector_row.h"
#include "views/controls/widgets.h"
#include "views/panels/equation_panel.h"

namespace arcwise {

ParameterPanel::ParameterPanel(Workspace& workspace)
    : m_workspace(workspace), m_more(toggleButton("more", "down", WindowTr::tr("More"))) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    QVBoxLayout* layout = column(widget(), {8, 8, 8, 4}, 2);
    layout->addLayout(m_rowLayout);
    layout->addLayout(row({m_more, nullptr}));
    layout->addLayout(m_pinLayout);
    m_pinLayout->setContentsMargins(6, 6, 0, 0);
    m_pinLayout->setSpacing(4);
    layout->addStretch();
    connect(m_more, &QToolButton::toggled, this, [this](bool all) {
        m_more->setText(all ? WindowTr::tr("Fewer") : WindowTr::tr("More"));
        m_more->setIcon(icon(all ? "up" : "down"));
        refresh();
    });
    connect(&workspace.document, &Document::reframed, this, [this] { m_rangesStale = true; });
    connect(&workspace, &Workspace::changed, this, &ParameterPanel::refresh);
    refresh();
}

void ParameterPanel::resetRows() {
    m_model = m_workspace.viewModel().model;
    m_room = m_workspace.room();
    removeAll(*m_rowLayout);
    m_rows.assign(m_model->parameters.size() + m_model->aliases.size(), nullptr);
    m_vectorRows.assign(m_model->vectors.size(), nullptr);
    if (m_model->origin.equationSet && !m_equations)
        static_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, m_equations = new EquationPanel(m_workspace));
}

ParameterRow* ParameterPanel::newRow(const Parameter& parameter) {
    ParameterRow* row = slideParameterRow(m_workspace, parameter);
    if (indexOf(lettersOf(*m_model), parameter.id) >= 0)
        addRangeButton(*row, m_workspace, modelsEquations());
    if (m_workspace.isUpright())
        row->setInLine(true, m_room == Room::Narrow ? 118 : 190);
    return row;
}

void ParameterPanel::refresh() {
    if (m_workspace.isPresenting())
        return;
    const ViewModel& viewModel = m_workspace.viewModel();
    const Slide& slide = m_workspace.document.slide();
    if (viewModel.model != m_model || m_workspace.room() != m_room)
        resetRows();
    if (m_equations)
        m_equations->refresh();
    const QStringList controls = slide.statedParameters();
    const QStringList unknowns = slide.unknowns();
    const bool all = m_more->isChecked();
    int place = 0;

    for (size_t i = 0; i < m_rows.size(); ++i) {
        const size_t parameterCount = m_model->parameters.size();
        const Parameter& parameter = i < parameterCount ? m_model->parameters[i] : m_model->aliases[i - parameterCount];
        const bool unknown = unknowns.contains(parameter.id);
        const bool shown = parameter.appliesTo(slide.scenario.values) && (all || controls.contains(parameter.id));
        ParameterRow*& row = m_rows[i];
        const bool isNew = shown && !row;
        if (isNew)
            m_rowLayout->insertWidget(place, row = newRow(parameter));
        if (!row)
            continue;
        ++place;
        showSlideValue(*row, m_workspace, unknown, isNew || m_rangesStale);
        setShown(*row, shown);
    }
    m_rangesStale = false;
    refreshVectors(unknowns);

    buildPins();
}

void ParameterPanel::refreshVectors(const QStringList& unknowns) {
    const bool wanted = m_more->isChecked() || m_workspace.viewModel().format.style.usesVectors();
    for (size_t i = 0; i < m_vectorRows.size(); ++i) {
        const VectorInput& input = m_model->vectors[i];
        const std::optional<Vec3> vector = wanted ? shownVector(m_workspace.viewModel(), input) : std::nullopt;
        const bool shown = vector && !unknowns.contains(input.components[0]) && !unknowns.contains(input.components[1]);
        ParameterRow*& row = m_vectorRows[i];
        if (shown && !row)
            m_rowLayout->addWidget(row = vectorRow(m_workspace, input));
        if (shown)
            showVector(*row, *vector, m_workspace.viewModel().format);
        if (row)
            setShown(*row, shown);
    }
}

void ParameterPanel::buildPins() {
    const QList<Pin> pins = m_workspace.document.slide().pins;
    const QStringList& labels = m_workspace.viewModel().stage.pinLabels;
    if (pins.size() != m_pins.size()) {
        removeAll(*m_pinLayout);
        if (!pins.isEmpty())
            m_pinLayout->addWidget(plainLabel(WindowTr::tr("Pinned runs"), QPalette::PlaceholderText));
        for (int i = 0; i < pins.size(); ++i) {
            auto* label = new QLineEdit;
            label->setAccessibleName(WindowTr::tr("Label of pinned run %1").arg(i + 1));
            label->setMaxLength(80);
            QToolButton* restore = toolButton("reset", {}, WindowTr::tr("Restore this run's values"));
            QToolButton* remove = toolButton("close", {}, WindowTr::tr("Unpin"));
            m_pinLayout->addLayout(row({label, restore, remove}, 2));
            Document& document = m_workspace.document;
            connect(label, &QLineEdit::textEdited, this, [&document, i](const QString& text) {
                document.edit(
                    WindowTr::tr("Label"), [&](Slide& slide) { slide.pins[i].label = text; }, QString("pin%1").arg(i));
            });
            connect(remove, &QToolButton::clicked, this,
                    [&document, i] { document.edit(WindowTr::tr("Unpin"), [i](Slide& slide) { unpin(slide, i); }); });
            connect(restore, &QToolButton::clicked, this, [&document, i] {
                document.edit(WindowTr::tr("Restore this run's values"), [i](Slide& slide) {
                    const Scenario pinned = slide.pins[i].scenario;
                    // A run of a comparison changes places with the slide's own, so that no value is lost.
                    if (!slide.pins[i].varies.isEmpty() && pinned.model == slide.scenario.model)
                        slide.pins[i].scenario = slide.scenario;
                    if (pinned.model != slide.scenario.model)
                        slide = withScenario(slide, pinned);
                    slide.scenario = pinned;
                });
            });
        }
    } else if (pins == m_pins && labels == m_pinLabels) {
        return;
    }
    m_pins = pins;
    m_pinLabels = labels;
    for (int i = 0; i < pins.size(); ++i) {
        auto* label = static_cast<QLineEdit*>(m_pinLayout->itemAt(i + 1)->layout()->itemAt(0)->widget());
        if (label->text() != pins[i].label) {
            label->setText(pins[i].label);
            label->setCursorPosition(0);
        }
        label->setPlaceholderText(labels.value(i));
    }
}

} // namespace arcwise
