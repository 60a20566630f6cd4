// Measuring and drawing plain text.
#pragma once

#include "render/theme.h"

#include <QPainter>
#include <functional>

namespace arcwise {

/// A piece of text or a formula, as it was drawn.
struct Lettering {
    QString text;
    /// Its ink, in the painter's untransformed coordinates.
    QRectF rect;
    double size;
    /// It did not fit, and ends in "…".
    bool shortened = false;
};

/// Tells `watcher` of all that is written from now on, so that a layout can be checked. An empty one ends that.
void watchLettering(std::function<void(const Lettering&)> watcher);
void noteLettering(const QPainter& painter, const QString& text, const QRectF& rect, double size);

/// Split at every kind of line break, including those that other systems and word processors use.
QStringList linesOf(const QString& text);
/// Plain text, wrapped to a width. Layouts are cached, since the same sentences are drawn again at each slider step.
QSizeF textSize(const QString& text, const QFont& font, double width = 1e6);
/// Returns the height used.
double drawText(QPainter& painter, QPointF topLeft, const QString& text, const QFont& font, const QColor& colour,
                double width = 1e6);
/// One line, aligned within a rectangle and shortened if it is too long for it.
void drawLabel(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour);
/// The usual type, or smaller if a label needs it.
QFont fontToFit(const QString& text, double width, const Look& look);
/// The font, or the largest smaller one in which all of a wrapped text fits.
QFont fontForAll(const QString& text, QFont font, QSizeF room);
/// The text in pieces of one wrapped line each.
QStringList wrappedLines(const QString& text, const QFont& font, double width);
/// Wrapped text, cut to what fits the height.
double drawTextWithin(QPainter& painter, const QRectF& rect, QString text, const QFont& font, const QColor& colour);

/// For when the fonts have changed.
void forgetLaidText();

} // namespace arcwise
