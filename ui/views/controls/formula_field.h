// Where mathematics is typed.
#pragma once

#include "algebra/reading.h"
#include "render/formulas/typeset.h"
#include "state/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace arcwise {

/// Equations in type, wrapped to its width.
class FormulaPreview : public QWidget {
    Q_OBJECT
public:
    explicit FormulaPreview(Workspace& workspace);
    void setEquations(std::vector<Sides> equations);
    /// As they were read, one to a line.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    double em() const { return m_workspace.look().px(18); }

    Workspace& m_workspace;
    std::vector<Sides> m_equations;
    std::vector<MathBox> m_rows;
};

/// An editor over its text in type. A pause in the typing applies it, and a mistake is marked at its place.
class FormulaField : public QWidget {
    Q_OBJECT
public:
    enum class Lines { One, Many };
    using Read = std::function<std::vector<Sides>(const QStringList&)>;
    using Apply = std::function<Failure(const QStringList&)>;

    FormulaField(Workspace& workspace, const QString& name, const QString& example, Lines lines, Read read,
                 Apply apply);
    /// What the lesson has. It replaces the typed text only when it has changed from outside.
    /// Text that could not be applied is shown again whenever the same slide has the same lines.
    void showLines(const QStringList& lines);
    void focusEditor() { m_editor->setFocus(); }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList typed() const { return m_editor->toPlainText().split(u'\n'); }
    void showTyped();
    void applyTyped();
    void showMistake(const Failure& failure);

    Workspace& m_workspace;
    Lines m_lines;
    Read m_read;
    Apply m_apply;
    QPlainTextEdit* m_editor = new QPlainTextEdit(this);
    FormulaPreview* m_preview;
    QLabel* m_mistake;
    QLabel* m_doubt;
    QTimer m_pause;
    /// Names the field, the slide and the lesson's lines that are being edited. Empty until they are shown.
    QString m_draftKey;
    bool m_applying = false;
};

} // namespace arcwise
