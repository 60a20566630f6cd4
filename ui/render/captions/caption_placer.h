// Automatic placement of captions.
#pragma once

#include "render/captions/captions.h"

#include <cstdint>

namespace arcwise {

/// Puts each caption near its anchor, clear of other captions and of lines.
class CaptionPlacer {
public:
    struct Request {
        QPointF anchor;
        /// The side that is tried first.
        QPointF towards = {0, -1};
        double gap = 8;
        /// The caption may be placed further away, with a leader line to the anchor.
        bool allowLeader = true;
    };

    CaptionPlacer() = default;
    CaptionPlacer(const QRectF& area, const Look& look);

    /// Keeps captions off the line. A `faint` line may be covered if there is no other place.
    void avoid(const QPolygonF& line, bool faint = false);
    void reserve(const QRectF& rect) { m_taken.push_back(rect); }
    void reserve(QPointF centre, double radius) {
        reserve({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
    }
    /// Whether it overlaps a reserved rectangle, such as a caption's or a body's.
    bool isTaken(const QRectF& rect) const;
    bool isFree(const QRectF& rect) const;
    /// A place for a card of about this size that covers no firm line, and if possible no caption. It is smaller if it
    /// must be, and null if there is none.
    QRect findRoom(QSize size) const;
    /// Gives every caption a background, as is needed over a photograph.
    void addBackgrounds() { m_backgrounds = true; }
    /// A placer that avoids only the reserved rectangles, and gives each caption a background.
    CaptionPlacer withoutLines() const;
    /// The best free place for the caption, or a null rectangle if there is none.
    QRectF find(const CaptionBox& caption, const Request& request) const;
    /// Paints the caption in `rect`, and reserves that rectangle.
    void put(QPainter& painter, const CaptionBox& caption, const Request& request, const QRectF& rect);
    /// Calls `find` and then `put`. A caption with no free place is left out.
    QRectF place(QPainter& painter, const CaptionBox& caption, const Request& request);
    /// Records which quantities (ids separated by spaces) the rectangle represents, for `quantitiesAt`.
    void name(const QRectF& rect, const QString& quantities) { m_named.emplace_back(rect, quantities); }
    QStringList quantitiesAt(QPointF point) const;

private:
    enum Ink : std::uint8_t { Blank, Faint, Firm };

    /// The strongest ink in any cell of the rectangle.
    Ink inkIn(const QRectF& rect) const;

    QRectF m_area;
    Look m_look;
    bool m_backgrounds = false;
    /// The area is divided into square cells of this size, which `m_ink` stores row by row.
    double m_cell = 1;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Ink> m_ink;
    std::vector<QRectF> m_taken;
    std::vector<std::pair<QRectF, QString>> m_named;
};

} // namespace arcwise
