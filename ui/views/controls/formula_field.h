// A text field for equations, with a typeset preview.
#pragma once

#include "algebra/reading.h"
#include "render/formulas/typeset.h"
#include "state/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace arcwise {

/// Typeset equations, wrapped to the widget's width.
class FormulaPreview : public QWidget {
    Q_OBJECT
public:
    explicit FormulaPreview(Workspace& workspace);
    void setEquations(std::vector<Relation> equations);
    /// The parsed equations as plain text, one to a line.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    double em() const { return m_workspace.look().px(18); }

    Workspace& m_workspace;
    std::vector<Relation> m_equations;
    std::vector<MathBox> m_rows;
};

/// An editor above its preview. The text is applied when typing pauses, and an error's position is highlighted.
class FormulaField : public QWidget {
    Q_OBJECT
public:
    enum class Lines { One, Many };
    using Read = std::function<std::vector<Relation>(const QStringList&)>;
    using Apply = std::function<Failure(const QStringList&)>;

    FormulaField(Workspace& workspace, const QString& name, const QString& example, Lines lines, Read read,
                 Apply apply);
    /// Shows the lesson's lines. They replace the typed text only if something else has changed them.
    /// Text that could not be applied is shown again whenever the same slide has the same lines.
    void showLines(const QStringList& lines);
    void setExample(const QString& example) { m_editor->setPlaceholderText(example); }
    void focusEditor() { m_editor->setFocus(); }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList typed() const { return m_editor->toPlainText().split(u'\n'); }
    void showTyped();
    void applyTyped();
    void showError(const Failure& failure);

    Workspace& m_workspace;
    Lines m_lines;
    Read m_read;
    Apply m_apply;
    QPlainTextEdit* m_editor = new QPlainTextEdit(this);
    FormulaPreview* m_preview;
    QLabel* m_errorLabel;
    QLabel* m_radiansWarning;
    QTimer m_pauseTimer;
    /// Identifies the field, the slide and the lesson's lines being edited. Empty until `showLines` is called.
    QString m_draftKey;
    bool m_applying = false;
};

} // namespace arcwise
