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

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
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
    /// Calls `visit` with each step in sight and its place in the viewport.
    void forVisible(const std::function<void(int index, const StepLayout&, QPointF origin)>& visit);
    const StepLayout& layoutOf(size_t index);
    void updateScrollRange();

    Workspace& m_workspace;
    std::vector<Slot> m_slots;
    QString m_firstTitle;
    int m_lines = 0;
};

} // namespace arcwise
