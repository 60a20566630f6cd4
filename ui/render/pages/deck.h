// A lesson laid out as a slide deck, independent of any file format.
#pragma once

#include "lesson/lesson.h"
#include "render/pages/export_format.h"

namespace arcwise {

// All in points. The layouts in resources/deck have the same places.
inline constexpr QSizeF kDeckSlideSize(960, 540);
inline constexpr QRectF kDeckTitleRoom(36, 18, 888, 64);
inline constexpr QRectF kDeckTextRoom(36, 92, 300, 428);
inline constexpr QRectF kDeckFigureRoom(348, 88, 584, 436);
inline constexpr QRectF kDeckWideFigureRoom(28, 88, 904, 436);

struct DeckParagraph {
    /// A choice is lettered by the presentation program. A detail is in smaller text.
    enum class Style { Plain, Strong, Choice, Detail };

    QString text;
    Style style = Style::Plain;
};

struct DeckFigure {
    Page paint;
    /// The size and resolution at which to paint it.
    FigureOptions options;
    /// Its alternative text.
    QString description;
};

struct DeckSlide {
    QString title;
    /// The text beside the figure. If there is none, the figure has the whole width.
    std::vector<DeckParagraph> body;
    DeckFigure figure;
    QString notes = {};
};

struct DeckOptions {
    /// The size and resolution are ignored. The view can limit the figures to the stage or to the charts.
    FigureOptions figures = {.view = FigureView::StageAndCharts};
    Format format = {};
    /// Without them there are no answer slides, and no notes, which often state the answer.
    bool withAnswers = true;
};

/// The deck's slides for one slide of the lesson: the question, then the answer, then the working.
Expected<std::vector<DeckSlide>> deckSlides(const Lesson& lesson, qsizetype index, const DeckOptions& options);
/// The factor by which a slide's title, or its body, must shrink to fit its room.
double titleScale(const DeckSlide& slide);
double bodyScale(const DeckSlide& slide);

} // namespace arcwise
