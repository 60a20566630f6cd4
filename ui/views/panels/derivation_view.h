// The derivation on the screen.
#pragma once

#include "formula/printers.h"
#include "render/formulas/step_layout.h"
#include "state/workspace.h"

#include <QAbstractScrollArea>

namespace arcwise {

/// The numbered steps, live. Only those in sight are typeset again during a drag.
class DerivationView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit DerivationView(Workspace& workspace);

    /// One step, or all of them for -1.
    QString text(int step, Markup markup) const;
    QString spokenText() const { return text(-1, Markup::Speech); }
    QString quantityAt(QPoint point);
    /// Where a step's title is in the viewport. It opens and closes the step.
    QRectF titleOf(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Slot {
        std::optional<StepLayout> layout;
        /// The latest known, kept while the layout is out of date.
        double height = 0;
    };

    void refresh();
    /// Typesets the steps in sight again, and repaints what then differs.
    void repaintChanges();
    /// Calls `visit` with each step in sight and its place in the viewport.
    void forVisible(const std::function<void(int index, const StepLayout&, QPointF origin)>& visit);
    const StepLayout& layoutOf(size_t index);
    void updateScrollRange();
    /// -1 where there is none.
    int stepAt(QPoint point);
    bool opensAt(QPoint point);
    void toggle(int step);
    void copy(int step, Markup markup) const;
    /// Scrolls to the line with this `numberKey`.
    void showLine(const QString& key);
    void paintOpener(QPainter& painter, const Step& step, QPointF origin) const;
    double stepWidth() const;

    Workspace& m_workspace;
    std::vector<Slot> m_slots;
    /// The slide's model and the result that is sought. Another of either starts a new reading.
    QString m_subject;
    int m_lines = 0;
};

} // namespace arcwise
