#include "state/pupil_work.h"

#include "core/tr.h"
#include "lesson/edits.h"
#include "lesson/features/sketches.h"
#include "lesson/homework/assignment.h"
#include "platform/file_access.h"
#include "platform/host.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

namespace arcwise {

PupilWork::PupilWork(Workspace& workspace, const Lesson& copy, const QString& name)
    : m_workspace(workspace), m_slides(withNumbers(copy, numberSetOf(name)).slides), m_manner(copy.manner),
      m_work{copy.homework, tidiedName(name), workspace.document.format().system,
             workspace.document.format().decimalPoint} {
    if (const std::optional<Expected<QByteArray>> kept = keptFile(keptName(), kHandInMegabytes)) {
        const Expected<HandIn> earlier = *kept ? parseHandIn(**kept) : kept->problem();
        if (earlier)
            m_work = *earlier;
        else
            workspace.report(
                unmet(WindowTr::tr("Your earlier work cannot be read: %1").arg(earlier.problem().message)));
    }
    m_work.attempts.resize(m_slides.size());
    Format format = workspace.document.format();
    format.system = m_work.units;
    format.decimalPoint = m_work.decimalPoint;
    workspace.document.setFormat(format);

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &PupilWork::keep);
    connect(&host(), &Host::leaving, this, &PupilWork::keep);
    connect(&workspace, &Workspace::changed, this, &PupilWork::noteChange);
    connect(&workspace, &Workspace::pickChanged, this, &PupilWork::noteChange);
    m_index = static_cast<int>(std::ranges::find(m_work.attempts, false, &Attempt::checked) - m_work.attempts.begin()) %
              count();
    show();
}

PupilWork::~PupilWork() {
    if (m_pause.isActive())
        keep();
}

QString PupilWork::keptName() const {
    return "homework/" +
           QCryptographicHash::hash((m_work.homework + u'\n' + nameKey(m_work.name)).toUtf8(),
                                    QCryptographicHash::Sha256)
               .toHex()
               .left(32) +
           u'.' + kHandInExtension;
}

void PupilWork::keep() {
    m_pause.stop();
    m_workspace.report(keepFile(keptName(), serializeHandIn(m_work)));
}

void PupilWork::noteChange() {
    Attempt& attempt = m_work.attempts[m_index];
    if (m_showing || attempt.checked)
        return;
    attempt.choice = m_workspace.picked();
    attempt.sketches = sketchesToHandIn(m_workspace.document.slide());
    m_pause.start();
}

std::vector<Marked> PupilWork::marks() {
    std::vector<Marked> marks;
    for (const QString& ask : questionsOn(slide()))
        marks.push_back(m_marker->mark(ask, attempt().answers.value(std::ssize(marks)), m_work.format()));
    return marks;
}

void PupilWork::show() {
    const QScopedValueRollback showing(m_showing, true);
    m_marker.emplace(slide());
    Slide shown = slide();
    // With no sliders, all the givens are stated.
    shown.controls = QStringList{};
    for (const auto& [place, lines] : attempt().sketches.asKeyValueRange())
        for (const Points& line : lines)
            for (const Vec3& point : line)
                extendSketch(shown, place, point, &point == line.data());

    const QStringList asks = questionsOn(slide());
    const std::vector<Marked> marked = attempt().checked ? marks() : std::vector<Marked>{};
    for (qsizetype i = 0; i < std::ssize(marked) && shown.pins.size() < kMostPins; ++i) {
        const std::optional<Scenario> hers =
            marked[i].value ? m_marker->motionWith(*readAsk(asks[i], slide().model()), *marked[i].value) : std::nullopt;
        if (!hers)
            continue;
        if (!withholdsWorking()) {
            shown.pins << Pin{*hers, WindowTr::tr("Your answer")};
            continue;
        }
        // Her own shot is the one that is fired.
        if (const Expected<SolvedSlide> truth = solveSlideWith(Effort::Runs, slide(), {});
            truth && marked[i].outcome != Outcome::Right)
            shown.pins << Pin{truth->run().scenario, WindowTr::tr("A shot that hits")};
        adoptSolution(shown, *hers);
        shown.asks.clear();
    }
    Document& document = m_workspace.document;
    m_workspace.report(document.open({.slides = {shown}, .manner = m_manner}));
    m_workspace.pick(attempt().choice);
    if (!attempt().checked)
        return document.reveal({.lines = attempt().hints > 0 ? attempt().hints + 1 : 0});
    RevealItems items = document.exhibit().plan.order;
    // Those would be the steps of her own shot, which do not lead to the answer.
    if (withholdsWorking())
        items.removeAll(RevealItem{RevealItem::Kind::Derivation});
    document.reveal({items});
}

void PupilWork::goTo(int index) {
    m_index = std::clamp(index, 0, count() - 1);
    m_workingShown = false;
    show();
    emit turned();
}

void PupilWork::showWorking() {
    m_workingShown = true;
    show();
    emit turned();
}

void PupilWork::setAnswer(int which, const QString& text) {
    Attempt& attempt = m_work.attempts[m_index];
    if (attempt.checked)
        return;
    attempt.answers.resize(std::max<qsizetype>(attempt.answers.size(), which + 1));
    attempt.answers[which] = text.left(kMostAnswerLength);
    m_pause.start();
}

bool PupilWork::hasHint() const {
    // The first comes with its heading, and the last line would be the answer itself.
    return !attempt().checked && attempt().hints + 2 < m_workspace.exhibit().plan.derivationLines;
}

void PupilWork::takeHint() {
    if (!hasHint())
        return;
    m_workspace.document.reveal({.lines = ++m_work.attempts[m_index].hints + 1});
    keep();
}

void PupilWork::check() {
    m_work.attempts[m_index].checked = true;
    keep();
    goTo(m_index);
}

} // namespace arcwise
