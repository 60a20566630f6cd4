// A page that may be taller than a small screen.
#pragma once

#include <QWidget>

class QScrollBar;

namespace arcwise {

/// Its sheet fills it, and is scrolled where it needs more height. A QScrollArea would give the sheet the height that
/// it likes and not the least, and would make every widget round a 3D window native.
class ScrollingPage : public QWidget {
public:
    /// The sheet must have a box layout.
    explicit ScrollingPage(QWidget* sheet);

    /// Otherwise a sheet that needs more is squeezed.
    void setScrolls(bool scrolls);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_sheet;
    QScrollBar* m_bar;
    bool m_scrolls = true;
};

} // namespace arcwise
