#include "views/controls/parameter_row.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/features/target.h"
#include "lesson/slide/comparison.h"
#include "platform/spoken.h"
#include "render/captions/captions.h"
#include "render/text.h"
#include "tables/measurements.h"
#include "views/controls/widgets.h"

#include <QKeyEvent>

namespace arcwise {
namespace {

constexpr int kLogarithmicSteps = 200;

/// Narrows the range to the scale of the measurements. A range meant for a sports field is too coarse to fit a
/// classroom throw.
Interval suitedToData(Interval range, const Parameter& parameter, const Slide& slide) {
    if (!slide.part<Measurements>() ||
        (parameter.role != Role::LaunchSpeed && parameter.role != Role::StartX && parameter.role != Role::StartY))
        return range;
    Box box;
    for (const Measured& point : thinned(slide.part<Measurements>()->points, 100))
        box.include({point.x, point.y});
    const double needed = parameter.role == Role::LaunchSpeed ? std::sqrt(20 * box.size()) : box.size();
    const double reach = niceCeiling(std::max({1e-3, needed, 1.5 * std::abs(slide.scenario.value(parameter.id))}));
    return {std::max(range.low, -reach), std::min(range.high, reach)};
}

/// Whether the user may overwrite a solved value, which ends the inverse problem.
bool mayOverrideSolution(const Workspace& workspace) {
    return !workspace.isPresenting() && !workspace.viewModel().hides(RevealItem::Kind::Results) &&
           !workspace.toolTopics().contains(Finding::Topic::Problem);
}

Failure setSlideValue(Workspace& workspace, const Parameter& parameter, double value) {
    Document& document = workspace.document;
    const bool found = document.slide().unknowns().contains(parameter.id);
    const bool aimed = found && !document.slide().part<Inverse>();
    Failure failure = document.edit(parameter.label, [&](Slide& slide) {
        if (found)
            adoptSolution(slide, document.solvedScenario());
        slide.scenario = slide.scenario.with(parameter.id, value);
    });
    if (aimed && !failure)
        emit workspace.reported(
            WindowTr::tr("The launch is no longer aimed at the target. Use Undo to restore the aim."));
    return failure;
}

/// One value sets the parameter, and a list gives a run for each of its values.
Failure takeValues(Workspace& workspace, const Parameter& parameter, const QString& text) {
    const Format& format = workspace.viewModel().format;
    const Expected<QList<double>> values =
        readValueList(splitValueList(text, parameter.unit, format), parameter, format);
    if (!values)
        return values.problem();
    if (values->size() == 1)
        return setSlideValue(workspace, parameter, values->first());
    return showComparison(workspace.document, parameter.id, *values);
}

} // namespace

ParameterRow::ParameterRow(Workspace& workspace, const Parameter& parameter, Apply apply)
    : m_workspace(workspace), m_parameter(parameter), m_apply(std::move(apply)),
      m_error(plainLabel({}, QPalette::BrightText)) {
    setObjectName(parameter.id);
    QWidget* editor = m_field;
    if (!parameter.choices.empty()) {
        editor = m_choices = new QComboBox;
        for (const Choice& choice : parameter.choices)
            m_choices->addItem(choice.label);
        m_field->hide();
        connect(m_choices, &QComboBox::activated, this, [this](int index) { submit(index); });
    }
    QVBoxLayout* layout = column(this, {6, 3, 6, 3});
    layout->addLayout(row({nullptr, editor}));
    layout->addWidget(m_slider);
    layout->addWidget(m_error);
    m_error->hide();
    m_slider->setHidden(m_choices != nullptr || parameter.slider.empty());
    m_field->setAlignment(Qt::AlignRight);
    m_field->setMaxLength(160);
    for (QWidget* control : {editor, static_cast<QWidget*>(m_slider)}) {
        control->setAccessibleName(parameter.label);
        control->installEventFilter(this);
    }
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->reading = [this] {
        const auto shown = [this](double value) {
            return m_workspace.viewModel().format.shown(value, m_parameter.unit);
        };
        return Slider::Reading{shown(m_value.value_or(m_range.low)),
                               {shown(m_range.low), shown(m_range.high)},
                               speechOf({{.words = m_field->text()}})};
    };
    setSliderRange(parameter.slider);
    applyLook();

    connect(m_slider, &Slider::grabbed, this, [this] { m_workspace.document.beginGesture(); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_workspace.document.endGesture(); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { submit(valueAt(position)); });
    const auto takeTyped = [this] {
        if (!m_field->isModified() || !isVisible())
            return;
        if (m_takeText)
            showOutcome(m_takeText(m_field->text()));
        else
            submit(m_parameter.read(m_field->text(), m_workspace.viewModel().format));
        if (m_error->isHidden())
            m_workspace.document.noteTypedValue();
    };
    connect(m_field, &QLineEdit::editingFinished, this, takeTyped);
    connect(&workspace, &Workspace::typingEnded, this, takeTyped);
    // Input meant for one slide or model must not reach the next, as it would if the field then lost the focus.
    connect(&workspace.document, &Document::interrupted, this, [this] {
        m_field->setModified(false);
        m_slider->letGo();
    });
    connect(&workspace, &Workspace::lookChanged, this, &ParameterRow::applyLook);
    connect(&workspace, &Workspace::litChanged, this, [this] {
        if (const bool lit = m_workspace.lit() == m_parameter.id; std::exchange(m_lit, lit) != lit)
            update();
    });
}

void ParameterRow::applyLook() {
    const Look& look = m_workspace.look();
    QPalette colours;
    colours.setColor(QPalette::Highlight,
                     look.theme->colour(m_parameter.hue == Hue::Ink ? Hue::Muted : m_parameter.hue));
    m_slider->setPalette(colours);
    m_field->setFixedWidth(qRound(look.px(m_wide || m_parameter.unit == Unit::GravityParameter ? 136
                                          : m_parameter.unit == Unit::Density                  ? 116
                                                                                               : 104) -
                                  (m_inLine ? look.px(22) : 0)));
    if (m_inLine)
        layout()->itemAt(0)->layout()->itemAt(0)->spacerItem()->changeSize(
            qRound(m_nameWidth ? *m_nameWidth : nameWidth(m_labelled)), 0, QSizePolicy::Fixed);
    layout()->invalidate();
}

double ParameterRow::nameWidth(bool label) const {
    const Look& look = m_workspace.look();
    const double symbol = CaptionBox({m_parameter.symbol}, m_parameter.hue, m_workspace.viewModel().format,
                                     {look.theme, 1.1 * look.scale})
                              .size()
                              .width();
    const double words =
        label || m_parameter.symbol.isEmpty() ? textSize(m_parameter.label, look.font(13)).width() + look.px(4) + 6 : 0;
    return std::max(look.px(24), symbol + look.px(6)) + words;
}

double ParameterRow::widthInLine(bool label) const {
    const Look& look = m_workspace.look();
    return nameWidth(label) + (m_choices ? m_choices->sizeHint().width() : m_field->minimumWidth() + look.px(76)) + 18;
}

void ParameterRow::setInLine(bool label, std::optional<double> fixedNameWidth) {
    m_inLine = true;
    m_nameWidth = fixedNameWidth;
    m_labelled = label || m_parameter.symbol.isEmpty();
    auto* line = static_cast<QBoxLayout*>(layout());
    line->setDirection(QBoxLayout::LeftToRight);
    line->setSpacing(6);
    line->setStretch(1, 1);
    if (fixedNameWidth)
        line->setContentsMargins(6, 0, 6, 0);
    applyLook();
    update();
}

void ParameterRow::submit(const Expected<double>& value) {
    showOutcome(value ? m_apply(*value) : value.problem());
}

void ParameterRow::widenField() {
    m_wide = true;
    applyLook();
}

void ParameterRow::addButton(QWidget* button) {
    static_cast<QBoxLayout*>(layout()->itemAt(0)->layout())->insertWidget(1, m_button = button);
}

void ParameterRow::showOutcome(const Failure& failure) {
    if (!failure) {
        m_field->setModified(false);
        showValue(m_value);
    }
    m_error->setText(failure ? failure->message : QString());
    announce(*this, m_error->text());
    setShown(*m_error, failure.has_value());
}

double ParameterRow::valueAt(int position) const {
    const double unit = unitSize(m_parameter.unit, m_workspace.viewModel().format.system);
    const double shown =
        m_parameter.logarithmic
            ? roundedToFigures(
                  m_range.low / unit * std::pow(m_range.high / m_range.low, 1.0 * position / kLogarithmicSteps), 3)
            : roundedToFigures(position * m_step, 10);
    return m_parameter.domain.clamp(shown * unit);
}

int ParameterRow::positionOf(double value) const {
    value = m_range.clamp(value);
    if (m_parameter.logarithmic)
        return qRound(kLogarithmicSteps * std::log(value / m_range.low) / std::log(m_range.high / m_range.low));
    return qRound(m_workspace.viewModel().format.shown(value, m_parameter.unit) / m_step);
}

void ParameterRow::setSliderRange(Interval range) {
    m_range = range;
    if (!(range.span() > 0))
        return;
    m_step = std::pow(
        10.0, std::floor(std::log10(m_workspace.viewModel().format.shown(range.span(), m_parameter.unit) / 99.9)));
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(positionOf(range.low), positionOf(range.high));
}

void ParameterRow::showValue(std::optional<double> value, bool found, bool locked) {
    const Format& format = m_workspace.viewModel().format;
    if (const QString symbol = format.letter(m_parameter.symbol); std::exchange(m_symbol, symbol) != symbol)
        update();
    const bool changed = std::exchange(m_value, value) != value;
    if (changed)
        setShown(*m_error, false);
    if (m_choices) {
        m_choices->setCurrentIndex(static_cast<int>(value.value_or(0)));
        return;
    }
    const bool huge = value && std::abs(*value) >= 1e6;
    const QString text = !m_formula.isEmpty() ? m_formula
                         : !value             ? "?"
                         : found              ? format.fitted(*value, m_parameter.unit)
                                 : format.withUnit(format.trimmed(format.shown(*value, m_parameter.unit), huge ? 4 : 6),
                                                   m_parameter.unit);
    if ((changed || !m_field->isModified()) && m_field->text() != text) {
        m_field->setText(text);
        m_field->setCursorPosition(0);
    }
    if (m_field->isReadOnly() != locked)
        m_field->setReadOnly(locked);
    m_slider->setEnabled(!locked);
    if (isSliding() || !(m_range.span() > 0))
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(value ? positionOf(*value) : m_slider->minimum());
}

void ParameterRow::paintEvent(QPaintEvent* event) {
    const Look& look = m_workspace.look();
    const QRectF editor = (m_choices ? static_cast<QWidget*>(m_choices) : m_field)->geometry();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_lit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(look.theme->colour(m_parameter.hue), 0.1));
        painter.drawRoundedRect(rect(), 6, 6);
    }
    if (!event->region().intersects(QRect(0, 0, static_cast<int>(editor.left()), static_cast<int>(editor.bottom()))))
        return;
    const CaptionBox symbol({m_parameter.symbol}, m_parameter.hue, m_workspace.viewModel().format,
                            {look.theme, 1.1 * look.scale});
    const double edge = contentsRect().left() + layout()->contentsMargins().left();
    symbol.paint(painter, {edge, editor.center().y() - symbol.size().height() / 2 - look.px(1)});
    const double left =
        edge + (m_parameter.symbol.isEmpty() ? 0 : std::max(look.px(24), symbol.size().width() + look.px(6)));
    const QRectF room(left, editor.top(),
                      (m_button && m_button->isVisible() ? m_button->x() : editor.left()) - left - 4, editor.height());
    if (!m_labelled || m_parameter.label == plainSymbol(m_parameter.symbol))
        return;
    const QString label = m_parameter.label;
    const QFont font = fontToFit(label, room.width(), look);
    const QSizeF wrapped = textSize(label, font, room.width());
    if (textSize(label, font).width() > room.width() && wrapped.height() <= room.height() + look.px(4))
        drawText(painter, {room.left(), room.center().y() - wrapped.height() / 2}, label, font, look.theme->ink(),
                 room.width());
    else
        drawLabel(painter, room, Qt::AlignLeft, label, font, look.theme->ink());
}

bool ParameterRow::event(QEvent* event) {
    if (event->type() == QEvent::Enter)
        m_workspace.setLit(m_parameter.id);
    if (event->type() == QEvent::Leave)
        m_workspace.setLit({});
    if (event->type() == QEvent::ToolTip)
        setToolTip(WindowTr::tr("%1: %2").arg(m_parameter.label, m_parameter.allowed(m_workspace.viewModel().format)));
    if (event->type() == QEvent::Hide)
        m_slider->letGo();
    return QWidget::event(event);
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the panel must not change the controls that pass under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    // After Enter the field keeps the focus, but the next click is again meant to replace the value.
    if (watched == m_field && event->type() == QEvent::KeyPress)
        m_wasEntered = QList<int>{Qt::Key_Return, Qt::Key_Enter}.contains(static_cast<QKeyEvent*>(event)->key());
    if (watched == m_field && (event->type() == QEvent::FocusIn ||
                               (event->type() == QEvent::MouseButtonPress && std::exchange(m_wasEntered, false))))
        QTimer::singleShot(0, m_field, [this] {
            if (!m_field->isModified())
                m_field->selectAll();
        });
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (watched != m_field || !isKey)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // With nothing typed, Undo, Redo and Space go to the window's shortcuts.
    if (!m_field->isModified())
        return event->type() == QEvent::ShortcutOverride &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) || key->key() == Qt::Key_Space);
    if (key->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    m_field->setModified(false);
    m_error->hide();
    showValue(m_value);
    return true;
}

Failure showComparison(Document& document, const QString& parameter, const QList<double>& values) {
    Slide compared = document.slide();
    if (Failure failure = compareValues(compared, parameter, values))
        return failure;
    return document.replace(WindowTr::tr("Compare values"), [&](Slide& slide) { slide = compared; });
}

ParameterRow* slideParameterRow(Workspace& workspace, const Parameter& parameter) {
    auto* row = new ParameterRow(workspace, parameter, [&workspace, parameter](double value) {
        return setSlideValue(workspace, parameter, value);
    });
    row->takeText([&workspace, parameter](const QString& text) { return takeValues(workspace, parameter, text); });
    return row;
}

void showSlideValue(ParameterRow& row, const Workspace& workspace, bool unknown, bool resetRange) {
    const Parameter& parameter = row.parameter();
    const Scenario& scenario = workspace.document.slide().scenario;
    if (resetRange ||
        (parameter.fittedSlider && !row.isSliding() && !row.sliderRange().contains(scenario.value(parameter.id))))
        row.setSliderRange(suitedToData(parameter.sliderFor(scenario.values), parameter, workspace.document.slide()));
    for (const std::vector<Reading>* readings :
         {&workspace.viewModel().inputs.parameters, &workspace.viewModel().inputs.aliases})
        for (const auto& [quantity, value, exact] : *readings)
            if (quantity.id == parameter.id)
                row.showValue(value, unknown, unknown && !mayOverrideSolution(workspace));
}

} // namespace arcwise
