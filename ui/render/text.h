// Measuring and drawing plain text.
#pragma once

#include "render/theme.h"

#include <QPainter>

#include <functional>

namespace arcwise {

/// A record of one piece of text or one formula that was drawn.
struct Lettering {
    QString text;
    /// The bounding box, in the painter's untransformed coordinates.
    QRectF rect;
    double size;
    /// The text did not fit, and ends in "…".
    bool shortened = false;
};

/// Calls `watcher` for all text drawn from now on, so that tests can check a layout. An empty function stops this.
void watchLettering(std::function<void(const Lettering&)> watcher);
void noteLettering(const QPainter& painter, const QString& text, const QRectF& rect, double size);

/// Splits at every kind of line break, including those that other systems and word processors use.
QStringList linesOf(const QString& text);
/// The size of the text when wrapped to `width`. Layouts are cached, since each slider step draws the same text again.
QSizeF textSize(const QString& text, const QFont& font, double width = 1e6);
/// Returns the height used.
double drawText(QPainter& painter, QPointF topLeft, const QString& text, const QFont& font, const QColor& colour,
                double width = 1e6);
/// Draws one line, aligned within the rectangle and elided if it is too long.
void drawLabel(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour);
/// The normal font, or a slightly smaller one if the text would be wider than `width`.
QFont fontToFit(const QString& text, double width, const Look& look);
/// `font`, reduced as far as is needed for the wrapped text to fit into `room`.
QFont fontToFitWrapped(const QString& text, QFont font, QSizeF room);
/// The lines into which the text wraps.
QStringList wrappedLines(const QString& text, const QFont& font, double width);
/// Draws wrapped text, elided to fit the rectangle's height. Returns the height used.
double drawTextWithin(QPainter& painter, const QRectF& rect, QString text, const QFont& font, const QColor& colour);

/// Clears the layout cache. Call it when the fonts have changed.
void clearTextCache();

} // namespace arcwise
