// The preview in the dialogs that export a figure or a worksheet.
#pragma once

#include "render/pages/export_format.h"

#include <QLabel>
#include <QToolButton>

namespace arcwise {

/// Shows pages one at a time. They are the pages that are written, painted at another scale.
class FigurePreview : public QWidget {
    Q_OBJECT
public:
    /// Pages are painted `oversampling` times too large and then scaled down, which makes small text easier to read.
    explicit FigurePreview(QSize room, int oversampling = 1);

    /// `size` is that for which the pages were laid out. With no pages, the preview is empty.
    void setPages(std::vector<Page> pages, QSize size);
    void setDraggable(bool draggable);

signals:
    /// The user has begun to drag the picture, and the mouse button is still down.
    void dragged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void turnTo(int page);

    int m_oversampling;
    QLabel* m_picture = new QLabel;
    QLabel* m_place;
    QLabel* m_hint;
    QToolButton* m_back;
    QToolButton* m_forwards;
    std::vector<Page> m_pages;
    QSize m_size;
    int m_page = 0;
    std::optional<QPointF> m_pressedAt;
};

} // namespace arcwise
