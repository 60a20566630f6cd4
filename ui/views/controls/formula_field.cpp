#include "views/controls/formula_field.h"

#include "algebra/arithmetic.h"
#include "base/tr.h"
#include "formula/printers.h"
#include "views/controls/widgets.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace arcwise {
namespace {

constexpr double kFormulaRowGap = 0.45;
constexpr int kMostEditorRows = 7;

/// A chain such as 0 ≤ t ≤ 4 is typeset with all that follows its first sign as the right-hand side.
Equation previewOf(const Relation& relation, const Format& format) {
    Notation rest = notate(relation.sides.at(1), format);
    for (size_t i = 2; i < relation.sides.size(); ++i) {
        rest.parts.push_back({Notation::Kind::Operator, relation.signBefore(i)});
        std::ranges::move(notate(relation.sides[i], format).parts, std::back_inserter(rest.parts));
    }
    return {.left = notate(relation.sides[0], format), .rights = {rest}, .sign = relation.signBefore(1)};
}

} // namespace

FormulaPreview::FormulaPreview(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Preview of the equations"));
    connect(&workspace, &Workspace::lookChanged, this, &FormulaPreview::layOut);
}

void FormulaPreview::setEquations(std::vector<Relation> equations) {
    m_equations = std::move(equations);
    setAccessibleDescription(text());
    layOut();
}

QString FormulaPreview::text() const {
    QStringList lines;
    const Format& format = m_workspace.viewModel().format;
    for (const Relation& relation : m_equations)
        lines << print(previewOf(relation, format), Markup::Text);
    return lines.join(u'\n');
}

void FormulaPreview::layOut() {
    const Format& format = m_workspace.viewModel().format;
    m_rows.clear();
    for (const Relation& relation : m_equations) {
        const Equation equation = previewOf(relation, format);
        MathBox head = typeset(equation.left);
        head.append(typeset({Notation::Kind::Sign, equation.sign}), kRelationGap);
        const Notation& whole = equation.rights[0];
        std::span<const Notation> rest =
            whole.kind == Notation::Kind::Row ? std::span(whole.parts) : std::span(&whole, 1);
        while (!rest.empty()) {
            // Take as much as fits, breaking before an operator.
            size_t count = 0;
            for (size_t end = 1; end <= rest.size(); ++end) {
                if (end < rest.size() && rest[end].kind != Notation::Kind::Operator)
                    continue;
                if (count > 0 && (head.width + kRelationGap + typeset(rest.first(end)).width) * em() > width())
                    break;
                count = end;
            }
            head.append(typeset(rest.first(count)), kRelationGap);
            m_rows.push_back(std::exchange(head, {.width = 1}));
            rest = rest.subspan(count);
        }
    }
    double height = 0;
    for (const MathBox& row : m_rows)
        height += (std::max(0.75, row.ascent) + std::max(0.2, row.descent) + kFormulaRowGap) * em();
    setFixedHeight(qCeil(std::min(height, 1e4)));
    update();
}

void FormulaPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double y = 0;
    for (const MathBox& row : m_rows) {
        y += (std::max(0.75, row.ascent) + kFormulaRowGap / 2) * em();
        paintMath(painter, row, {2, y}, std::min(em(), (width() - 4) / row.width), *m_workspace.look().theme);
        y += (std::max(0.2, row.descent) + kFormulaRowGap / 2) * em();
    }
}

void FormulaPreview::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        layOut();
}

FormulaField::FormulaField(Workspace& workspace, const QString& name, const QString& example, Lines lines, Read read,
                           Apply apply)
    : m_workspace(workspace), m_lines(lines), m_read(std::move(read)), m_apply(std::move(apply)),
      m_preview(new FormulaPreview(workspace)), m_errorLabel(plainLabel({}, QPalette::BrightText)),
      m_radiansWarning(plainLabel({}, QPalette::BrightText)) {
    QVBoxLayout* layout = column(this, {}, 4);
    for (QWidget* widget : QList<QWidget*>{m_editor, m_errorLabel, m_preview, m_radiansWarning})
        layout->addWidget(widget);
    m_radiansWarning->setObjectName("doubt");
    m_radiansWarning->hide();
    m_errorLabel->setObjectName("mistake");
    m_errorLabel->hide();
    m_editor->setAccessibleName(name);
    m_editor->setPlaceholderText(example);
    m_editor->setTabChangesFocus(true);
    m_editor->installEventFilter(this);
    m_pauseTimer.setSingleShot(true);
    m_pauseTimer.setInterval(350);
    connect(&m_pauseTimer, &QTimer::timeout, this, &FormulaField::applyTyped);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_workspace.setDraft(m_draftKey, m_editor->toPlainText());
        showTyped();
        m_pauseTimer.start();
    });
    connect(&workspace, &Workspace::lookChanged, this, &FormulaField::showTyped);
    connect(&workspace, &Workspace::typingEnded, this, [this] {
        if (m_pauseTimer.isActive())
            applyTyped();
    });
    // Text typed for one slide or model must not be applied to the next, as it would be if the editor lost the focus.
    connect(&workspace.document, &Document::interrupted, &m_pauseTimer, &QTimer::stop);
    const auto forgetShown = [this] {
        m_pauseTimer.stop();
        m_draftKey.clear();
    };
    connect(&workspace.document, &Document::slideSwitched, this, forgetShown);
    connect(&workspace, &Workspace::draftsReplaced, this, forgetShown);
}

void FormulaField::showLines(const QStringList& lines) {
    const QString key = (QStringList{objectName(), QString::number(m_workspace.document.index())} + lines).join(u'\n');
    if (std::exchange(m_draftKey, key) == key || m_applying)
        return;
    const QJsonValue draft = m_workspace.drafts()[key];
    const QSignalBlocker quiet(m_editor);
    m_editor->setPlainText(draft.toString(lines.join(u'\n')));
    // Trying a draft again restores its error message.
    draft.isString() ? m_pauseTimer.start() : m_pauseTimer.stop();
    showError({});
    showTyped();
}

void FormulaField::showTyped() {
    const QStringList lines = typed();
    const std::vector<Relation> read = m_read(lines);
    m_preview->setEquations(read);
    m_radiansWarning->clear();
    for (const Relation& each : read)
        if (const std::optional<double> angle = likelyDegreesIn(each.sides.front() - each.sides.back()))
            m_radiansWarning->setText(
                WindowTr::tr("The angle %1 is in radians. For degrees, write %1° or %1deg.").arg(*angle));
    setShown(*m_radiansWarning, !m_radiansWarning->text().isEmpty());
    const QFontMetrics metrics(m_workspace.look().font(13));
    int rows = 0;
    for (const QString& line : lines.mid(0, kMostEditorRows))
        rows += 1 + metrics.horizontalAdvance(line.left(500)) / qRound(m_workspace.look().px(230));
    m_editor->setFixedHeight(
        std::clamp(rows, m_lines == Lines::One ? 1 : 2, kMostEditorRows) * (metrics.lineSpacing() + 1) + 12);
}

void FormulaField::applyTyped() {
    m_pauseTimer.stop();
    if (!isVisible())
        return;
    const QScopedValueRollback applying(m_applying, true);
    const QString key = m_draftKey;
    const Failure failure = m_apply(typed());
    if (!failure)
        m_workspace.setDraft(key, {});
    showError(failure);
}

void FormulaField::showError(const Failure& failure) {
    QList<QTextEdit::ExtraSelection> marks;
    if (failure && failure->place >= 0) {
        const QTextBlock line = m_editor->document()->findBlockByNumber(std::max(0, failure->line));
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        // Something that is missing at the end is marked at the last character.
        mark.cursor.setPosition(line.position() + std::clamp(failure->place, 0, std::max(0, line.length() - 2)));
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        mark.format.setBackground(m_workspace.look().theme->warning);
        mark.format.setForeground(m_workspace.look().theme->paper);
        marks << mark;
    }
    m_editor->setExtraSelections(marks);
    m_errorLabel->setText(failure ? failure->message : QString());
    setShown(*m_errorLabel, failure.has_value());
}

void FormulaField::showEvent(QShowEvent* /*event*/) {
    if (!m_draftKey.isEmpty() && m_workspace.drafts().contains(m_draftKey))
        m_pauseTimer.start();
}

bool FormulaField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && m_pauseTimer.isActive())
        applyTyped();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    applyTyped();
    return m_lines == Lines::One;
}

} // namespace arcwise
