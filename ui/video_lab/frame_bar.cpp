#include "video_lab/frame_bar.h"

#include "base/tr.h"
#include "video/film_clock.h"
#include "views/controls/slider.h"
#include "views/controls/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QStyleOptionSlider>
#include <QToolButton>

namespace arcwise {

namespace {

class FrameSlider : public Slider {
public:
    explicit FrameSlider(const FilmDesk& desk) : Slider(nullptr), m_desk(desk) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        Slider::paintEvent(event);
        QStyleOptionSlider option;
        initStyleOption(&option);
        const int knob = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
        const double step = 1.0 * (width() - knob) / std::max(1, maximum());
        const Look& look = m_desk.workspace.look();
        const Film& film = m_desk.film();
        QPainter painter(this);
        // The doubtful ones last and taller, so that no neighbour hides them.
        for (const bool doubtful : {false, true})
            for (const TrackPoint& point : film.track)
                if (point.doubtful == doubtful)
                    painter.fillRect(QRectF(knob / 2.0 + (point.frame - 0.5) * step,
                                            height() - look.px(doubtful ? 8 : 4), std::max(2.0, step + 0.5),
                                            look.px(8)),
                                     !film.isInFlight(point) ? look.theme->rule
                                     : doubtful              ? look.theme->warning
                                                             : look.theme->accent);
    }

private:
    const FilmDesk& m_desk;
};

} // namespace

QWidget* frameBar(FilmDesk& desk) {
    auto* bar = new QWidget;
    auto* slider = new FrameSlider(desk);
    slider->setObjectName("frame");
    slider->setAccessibleName(WindowTr::tr("Frame of the video"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, desk.facts().frames() - 1);
    slider->setMinimumHeight(qRound(desk.workspace.look().px(38)));
    QList<QWidget*> widgets;
    for (const int way : {-1, 1}) {
        QToolButton* step = toolButton(way < 0 ? "left" : "right", {},
                                       way < 0 ? WindowTr::tr("Step back") : WindowTr::tr("Step forward"));
        step->setObjectName(way < 0 ? "frame_back" : "frame_on");
        step->setAutoRepeat(true);
        QObject::connect(step, &QToolButton::clicked, &desk, [&desk, way] { desk.goTo(desk.frame() + way); });
        widgets << step;
    }
    QLabel* place = plainLabel();
    place->setWordWrap(false);
    const auto textAt = [&desk](int frame) {
        const double seconds = secondsOf(desk.film(), {frame, desk.facts().times[frame]});
        return WindowTr::tr("Frame %1, at %2 s")
            .arg(frame)
            .arg(QString::number(seconds, 'f', 3).replace(u'.', desk.workspace.viewModel().format.decimalPoint));
    };
    place->setMinimumWidth(place->fontMetrics().horizontalAdvance(textAt(slider->maximum()) + "00"));
    bar->setLayout(row(widgets + QList<QWidget*>{slider, place}, 6));
    QObject::connect(slider, &QSlider::valueChanged, &desk, &FilmDesk::goTo);
    const auto refresh = [=, &desk] {
        const QSignalBlocker quiet(slider);
        slider->setValue(desk.frame());
        slider->update();
        place->setText(textAt(desk.frame()));
        bar->setEnabled(!desk.isTracking());
    };
    QObject::connect(&desk, &FilmDesk::changed, bar, refresh);
    refresh();
    return bar;
}

} // namespace arcwise
