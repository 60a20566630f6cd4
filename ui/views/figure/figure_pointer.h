// Editing a chart or the stage where it stands, with the pointer.
#pragma once

#include "views/figure/figure_editing.h"

#include <QRectF>

namespace arcwise {

/// Where the parts of a picture were last drawn.
struct PictureLayout {
    QString id;
    /// The picture with its margins, and the plot inside it.
    QRectF cell;
    QRectF area;
    QRectF title = {};
    QRectF legend = {};
    std::vector<QRectF> curveNames = {};
    /// The title of the horizontal axis is below its tick labels, and not at their end.
    bool xTitleBelow = false;
    std::vector<LegendEntry> legendEntries = {};
    /// The run whose name is written on its path under the pointer, if any.
    QString pointedRun = {};
    /// The tick labels, where they stand inside the plot.
    QRectF xLabels = {};
    QRectF yLabels = {};
};

/// A click on an axis or a title opens its field, and a drag moves the legend. A view passes on its mouse events, and
/// handles them itself if they return false.
class FigurePointer {
public:
    FigurePointer(Workspace& workspace, QWidget& view);

    bool press(QPointF pixel, const PictureLayout& layout);
    bool move(QPointF pixel);
    bool release();
    /// Sets the cursor and the tool tip if the pixel is over something that can be edited.
    bool hover(QPointF pixel, const PictureLayout& layout);

private:
    std::optional<PicturePart> partAt(QPointF pixel, const PictureLayout& layout) const;
    void openField(PicturePart part) const;

    Workspace& m_workspace;
    QWidget& m_view;
    std::optional<PicturePart> m_pressed;
    PictureLayout m_layout;
    QPointF m_pressedAt;
    bool m_moved = false;
};

} // namespace arcwise
