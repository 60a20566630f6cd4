// A page that may be taller than a small screen.
#pragma once

#include <QWidget>

class QScrollBar;

namespace arcwise {

/// Fills itself with one widget, the sheet, and scrolls it if it needs more height. A QScrollArea would give the sheet
/// its preferred height instead of its minimum, and would make every widget around a 3D window native.
class ScrollingPage : public QWidget {
public:
    /// The sheet must have a box layout.
    explicit ScrollingPage(QWidget* sheet);

    /// Without scrolling, a sheet that needs more height is squeezed.
    void setScrolls(bool scrolls);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOutSheet();

    QWidget* m_sheet;
    QScrollBar* m_bar;
    bool m_scrolls = true;
};

} // namespace arcwise
