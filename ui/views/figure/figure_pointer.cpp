#include "views/figure/figure_pointer.h"

#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "render/captions/legend.h"
#include "render/drawing.h"

#include <QWidget>

namespace arcwise {

FigurePointer::FigurePointer(Workspace& workspace, QWidget& view) : m_workspace(workspace), m_view(view) {
    QObject::connect(&workspace.document, &Document::interrupted, &view, [this] { m_pressed.reset(); });
}

std::optional<PicturePart> FigurePointer::partAt(QPointF pixel, const PictureLayout& layout) const {
    const Look& look = m_workspace.look();
    const QRectF& area = layout.area;
    if (!mayEditFigures(m_workspace) || !layout.cell.contains(pixel))
        return {};
    if (layout.legend.contains(pixel))
        return PicturePart::Legend;
    if (!layout.pointedRun.isEmpty())
        return PicturePart::CurveNames;
    if (std::ranges::any_of(layout.curveNames, [&](const QRectF& name) { return name.contains(pixel); }))
        return PicturePart::CurveNames;
    if (layout.title.contains(pixel))
        return PicturePart::Title;
    if (layout.xLabels.contains(pixel) || layout.yLabels.contains(pixel))
        return layout.xLabels.contains(pixel) ? PicturePart::XRange : PicturePart::YRange;
    if (pixel.y() > area.bottom() + look.px(2)) {
        const bool onTitle =
            layout.xTitleBelow ? pixel.y() > area.bottom() + look.px(22) : pixel.x() > area.right() - look.px(44);
        return onTitle ? PicturePart::XTitle : PicturePart::XRange;
    }
    if (pixel.y() < area.top() - look.px(2))
        return pixel.x() < area.center().x() ? std::optional(PicturePart::YTitle) : std::nullopt;
    return pixel.x() < area.left() - look.px(2) ? std::optional(PicturePart::YRange) : std::nullopt;
}

bool FigurePointer::press(QPointF pixel, const PictureLayout& layout) {
    m_pressed = partAt(pixel, layout);
    m_layout = layout;
    m_pressedAt = pixel;
    m_moved = false;
    return m_pressed.has_value();
}

bool FigurePointer::move(QPointF pixel) {
    if (!m_pressed)
        return false;
    const bool isLegend = m_pressed == PicturePart::Legend;
    if (!m_moved && norm(pixel - m_pressedAt) > 4) {
        m_moved = true;
        if (isLegend)
            m_workspace.document.beginGesture(true);
    }
    if (!m_moved || !isLegend)
        return true;
    const Vec3 place = legendPlace(m_layout.legend.topLeft() + pixel - m_pressedAt, m_layout.legend.size(),
                                   m_layout.area, m_workspace.look());
    m_workspace.report(m_workspace.document.edit(
        WindowTr::tr("Move the legend"), [&](Slide& slide) { slide.display.styles[m_layout.id].legend = place; }));
    return true;
}

bool FigurePointer::release() {
    const std::optional<PicturePart> part = std::exchange(m_pressed, {});
    if (part && m_moved)
        m_workspace.document.endGesture();
    else if (part)
        openField(*part);
    return part.has_value();
}

void FigurePointer::openField(PicturePart part) const {
    QString run = m_layout.pointedRun;
    if (const int row = legendRowAt(m_pressedAt.y(), m_layout.legend, m_workspace.look());
        part == PicturePart::Legend && row < std::ssize(m_layout.legendEntries))
        run = m_layout.legendEntries[row].id;
    if (!run.isEmpty())
        editRuns(m_workspace, &m_view, run);
    else
        editPicture(m_workspace, &m_view, m_layout.id, part == PicturePart::Legend ? PicturePart::CurveNames : part);
}

bool FigurePointer::hover(QPointF pixel, const PictureLayout& layout) {
    const std::optional<PicturePart> part = partAt(pixel, layout);
    if (!part)
        return false;
    m_view.setCursor(part == PicturePart::Legend ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    m_view.setToolTip(part == PicturePart::Legend ? WindowTr::tr("Drag to move the legend, or click to edit it")
                                                  : WindowTr::tr("Click to edit"));
    return true;
}

} // namespace arcwise
