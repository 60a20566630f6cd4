#include "views/panels/transport.h"

#include "base/tr.h"
#include "render/captions/captions.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

constexpr int kScrubSteps = 1000;
constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0};

} // namespace

Transport::Transport(Workspace& workspace)
    : m_workspace(workspace), m_play(toolButton("play", {}, WindowTr::tr("Play or pause (Space)"))) {
    Playhead& playhead = workspace.playhead;
    QToolButton* start = toolButton("start", {}, WindowTr::tr("Back to the start"));
    QToolButton* back = toolButton("left", {}, WindowTr::tr("Step back"));
    QToolButton* forward = toolButton("right", {}, WindowTr::tr("Step forward"));
    QToolButton* loop = toolButton("loop", {}, WindowTr::tr("Loop"));
    add(m_play);
    add(start, 4);
    add(back, 2);
    add(forward, 2);
    add(m_scrubber, kAlways, 1);
    add(m_clock);
    for (size_t i = 0; i < m_jumps.size(); ++i) {
        add(m_jumps[i] = toolButton({}, " "), 1);
        m_jumps[i]->setObjectName(QString("jump%1").arg(i));
        connect(m_jumps[i], &QToolButton::clicked, this, [this, i] {
            m_workspace.playhead.pause();
            m_workspace.playhead.seek(m_workspace.viewModel().playback.events.at(i).t);
        });
    }
    add(m_speed, 5);
    add(loop, 3);
    m_controls = {m_play, start, back, forward, m_scrubber, m_clock, m_speed, loop};
    setContentsMargins(10, 4, 10, 6);
    m_play->setObjectName("play");
    loop->setCheckable(true);
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    m_scrubber->setRange(0, kScrubSteps);
    m_scrubber->setSingleStep(kScrubSteps / 100);
    m_scrubber->setAccessibleName(WindowTr::tr("Time"));
    m_scrubber->reading = [this] {
        const double time = m_workspace.playhead.time();
        return Slider::Reading{roundedToFigures(time, 3),
                               {0, m_workspace.playhead.timeline()},
                               m_workspace.viewModel().format.fitted(time, Unit::Second)};
    };
    m_speed->setAccessibleName(WindowTr::tr("Playback speed"));
    m_speed->setToolTip(WindowTr::tr("Playback speed"));
    m_speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (size_t i = 0; i < kSpeeds.size(); ++i)
        m_speed->addItem({});
    m_speed->setCurrentIndex(3);

    connect(m_play, &QToolButton::clicked, this, [&playhead] { playhead.playOrPause(); });
    connect(start, &QToolButton::clicked, this, [&playhead] { playhead.seek(0); });
    connect(back, &QToolButton::clicked, this, [&playhead] { playhead.step(-1); });
    connect(forward, &QToolButton::clicked, this, [&playhead] { playhead.step(1); });
    connect(loop, &QToolButton::toggled, &playhead, &Playhead::setLooping);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [&playhead](int index) { playhead.setSpeed(kSpeeds.at(index)); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this, &playhead](int position) {
        playhead.pause();
        const double time = playhead.timeline() * position / kScrubSteps;
        // `scrub` snaps to a video frame, which would cancel a small keyboard step.
        m_scrubber->isSliderDown() ? playhead.scrub(time) : playhead.seek(time);
    });
    connect(&playhead, &Playhead::playingChanged, this,
            [this] { m_play->setIcon(icon(m_workspace.playhead.isPlaying() ? "pause" : "play")); });
    connect(&playhead, &Playhead::playingChanged, this, &Transport::showTime);
    connect(&playhead, &Playhead::moved, this, &Transport::showTime);
    connect(&workspace, &Workspace::changed, this, &Transport::refresh);
    refresh();
}

void Transport::refresh() {
    const Look& look = m_workspace.look();
    const ViewModel& viewModel = m_workspace.viewModel();
    const auto& events = viewModel.playback.events;
    for (QWidget* control : m_controls)
        setWanted(control, !viewModel.model->isGraph());
    for (size_t i = 0; i < m_jumps.size(); ++i) {
        // When all the buttons would be in use, the first is dropped to leave room for the time slider.
        setWanted(m_jumps[i], i < events.size() && (i > 0 || events.size() < m_jumps.size()));
        if (i >= events.size() || m_jumps[i]->text() == eventLabel(events[i].kind))
            continue;
        m_jumps[i]->setText(eventLabel(events[i].kind));
        m_jumps[i]->setAccessibleName(WindowTr::tr("Jump to: %1").arg(m_jumps[i]->text()));
        m_jumps[i]->setToolTip(m_jumps[i]->accessibleName());
    }
    if (const double rate = m_workspace.playhead.naturalRate(); std::exchange(m_naturalRate, rate) != rate)
        for (int i = 0; i < m_speed->count(); ++i)
            m_speed->setItemText(i, viewModel.format.trimmed(rate * kSpeeds.at(i)) + "×");
    const double width = look.px((viewModel.playback.duration >= 1e4 ? 100 : 66) + 9 * viewModel.format.digits);
    if (m_clock->minimumWidth() != qRound(width))
        m_clock->setFixedWidth(qRound(width));
    m_scrubber->setMinimumWidth(qRound(look.px(look.touch && !m_workspace.isPresenting() ? 110 : 70)));
    showTime();
}

void Transport::showTime() {
    const Playhead& playhead = m_workspace.playhead;
    const QSignalBlocker quiet(m_scrubber);
    // A new value at every frame would flood a screen reader, which then drops announcements. So only the knob moves.
    m_scrubber->setTracking(!playhead.isPlaying() || m_scrubber->hasFocus());
    m_scrubber->setSliderPosition(playhead.timeline() > 0 ? qRound(kScrubSteps * playhead.time() / playhead.timeline())
                                                          : 0);
    if (m_scrubber->hasTracking())
        m_scrubber->setValue(m_scrubber->sliderPosition());
    m_scrubber->setTracking(true);
    update(m_clock->geometry());
}

std::optional<double> Transport::clockReading() const {
    const Playhead& playhead = m_workspace.playhead;
    if (m_workspace.viewModel().hides(RevealItem::Kind::Results) && playhead.time() >= playhead.timeline())
        return std::nullopt;
    return playhead.time();
}

void Transport::paintEvent(QPaintEvent* /*event*/) {
    if (m_clock->isHidden())
        return;
    QPainter painter(this);
    const std::optional<double> t = clockReading();
    const CaptionBox time(t ? Caption{"t", t, Unit::Second} : Caption{.text = "t = ?"}, Hue::Ink,
                          m_workspace.viewModel().format, m_workspace.look());
    time.paint(painter, {m_clock->x() + 6.0, QRectF(m_clock->geometry()).center().y() - time.size().height() / 2});
}

} // namespace arcwise
