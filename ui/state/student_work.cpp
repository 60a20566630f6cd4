#include "state/student_work.h"

#include "base/tr.h"
#include "lesson/delivery/lms_marker.h"
#include "lesson/features/sketches.h"
#include "lesson/features/target.h"
#include "lesson/homework/vote_keys.h"
#include "lesson/question/hints.h"
#include "lesson/slide/question_parts.h"
#include "platform/file_access.h"
#include "platform/host.h"

#include <QScopedValueRollback>

namespace arcwise {

StudentWork::StudentWork(Workspace& workspace, const Lesson& copy, KeptWork kept, NextQuestion next,
                         QList<QStringList> voteKeys)
    : m_workspace(workspace), m_style(copy.style), m_rules(copy.rules), m_next(std::move(next)),
      m_voteKeys(std::move(voteKeys)), m_file(std::move(kept.file)), m_work(std::move(kept.work)), m_kept(m_work) {
    for (int i = 0; i < copy.slides.size(); ++i)
        m_slides << withNumbers(copy.slides[i], m_work.attempts[i].numbers);
    Format shown = workspace.document.format();
    shown.system = m_work.units;
    shown.decimalPoint = m_work.decimalPoint;
    workspace.document.setFormat(shown);
    mergeKeptWork();
    write();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(300);
    connect(&m_saveTimer, &QTimer::timeout, this, &StudentWork::keep);
    connect(&m_mergeTimer, &QTimer::timeout, this, &StudentWork::showMergedWork);
    m_mergeTimer.start(1000);
    connect(&host(), &Host::leaving, this, &StudentWork::keep);
    connect(&workspace, &Workspace::changed, this, &StudentWork::noteChange);
    connect(&workspace, &Workspace::pickChanged, this, &StudentWork::noteChange);
    m_index = static_cast<int>(std::ranges::find(m_work.attempts, false, &Attempt::checked) - m_work.attempts.begin()) %
              count();
    show();
}

StudentWork::~StudentWork() {
    mergeKeptWork();
    if (m_work != m_kept)
        write();
}

Format StudentWork::format() const {
    Format format = m_work.format();
    format.style = m_style;
    return format;
}

void StudentWork::noteChange() {
    if (m_showing || attempt().checked)
        return;
    m_work.attempts[m_index].choice = m_workspace.picked();
    m_sketchesStale = true;
    m_saveTimer.start();
    emit drawn();
}

void StudentWork::collectSketches() {
    if (std::exchange(m_sketchesStale, false))
        m_work.attempts[m_index].sketches = sketchesToHandIn(m_workspace.document.slide());
}

bool StudentWork::mergeKeptWork() {
    collectSketches();
    const std::optional<Expected<QByteArray>> bytes = isKept() ? keptFile(m_file, 10 * kHandInMegabytes) : std::nullopt;
    if (!bytes || !*bytes || **bytes == m_keptBytes)
        return false;
    const Expected<HandIn> theirs = parseHandIn(**bytes);
    if (!theirs)
        return false;
    m_keptBytes = **bytes;
    const Attempt before = attempt();
    const HandIn base = std::exchange(m_kept, *theirs);
    m_work = mergedWork(base, m_work, m_kept);
    return attempt() != before;
}

void StudentWork::showMergedWork() {
    if (!mergeKeptWork())
        return;
    show();
    emit turned();
    emit stored(m_work);
}

void StudentWork::write() {
    if (!isKept())
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_work.changed = m_work.changed.isValid() ? std::max(now, m_work.changed.addMSecs(1)) : now;
    const QByteArray bytes = serializeHandIn(m_work);
    const Failure failure = keepFile(m_file, bytes);
    m_workspace.report(failure);
    emit stored(m_work);
    if (failure)
        return;
    m_kept = m_work;
    m_keptBytes = bytes;
}

void StudentWork::keep() {
    m_saveTimer.stop();
    showMergedWork();
    if (m_work != m_kept)
        write();
}

HandIn StudentWork::handIn() {
    keep();
    return m_work;
}

void StudentWork::markAnswers() {
    const QList<bool> right = rightChoicesFor(slide(), m_voteKeys.value(m_index));
    m_checks[m_index] = {attempt(), m_marker->mark(attempt(), format(), right), markChoice(attempt().choice, right, 1)};
}

std::optional<PartMark> StudentWork::shownMark(int part) const {
    const auto check = m_checks.find(m_index);
    if (check == m_checks.end())
        return {};
    const Attempt& checked = check->second.attempt;
    const QuestionPart& asked = parts().at(part);
    const bool isSame = asked.kind == QuestionPart::Kind::Sketch
                            ? checked.sketches.value(asked.picture) ==
                                  sketchesToHandIn(m_workspace.document.slide()).value(asked.picture)
                        : asked.kind == QuestionPart::Kind::Choice
                            ? checked.choice == attempt().choice
                            : checked.answers.value(part) == attempt().answers.value(part);
    return attempt().checked || isSame ? std::optional(check->second.marks.at(part)) : std::nullopt;
}

std::optional<PartMark> StudentWork::shownChoiceMark() const {
    const auto check = m_checks.find(m_index);
    if (check == m_checks.end() || check->second.attempt.choice != attempt().choice ||
        m_voteKeys.value(m_index).join(QString()).isEmpty())
        return {};
    return check->second.choice;
}

bool StudentWork::hasMissed(int question) const {
    const auto check = m_checks.find(question);
    if (check == m_checks.end())
        return false;
    // Only the teacher can judge an explanation, but a doubtful sketch or proof is worth another attempt.
    return check->second.choice.outcome == Outcome::WrongChoice ||
           !std::ranges::equal(
               check->second.marks, partsOf(m_slides[question]), [](const PartMark& mark, const QuestionPart& part) {
                   return earnsFullMarks(mark.outcome) || mark.outcome == Outcome::NoKey ||
                          (mark.outcome == Outcome::ForTeacher && part.kind == QuestionPart::Kind::Explanation);
               });
}

std::pair<int, int> StudentWork::tally() const {
    std::pair<int, int> tally;
    for (int i = 0; i < count(); ++i)
        if (m_work.attempts[i].checked) {
            ++tally.first;
            tally.second += hasMissed(i) ? 0 : 1;
        }
    return tally;
}

Preview StudentWork::preview(int part) {
    collectSketches();
    return m_marker->preview(part, attempt(), format());
}

Slide StudentWork::withAnsweredMotions(Slide shown) {
    const std::vector<PartMark>& marked = m_checks.at(m_index).marks;
    for (qsizetype i = 0; i < std::ssize(marked) && shown.pins.size() < kMostPins; ++i) {
        // In a question of several parts, the right answers would all lie on the true path and crowd it.
        const bool isWorthShowing = slide().question.parts.isEmpty() || isMistake(marked[i].outcome);
        const std::optional<Scenario> answered =
            marked[i].value && isWorthShowing
                ? m_marker->values().motionWith(*readAsk(parts()[i].asks[0], slide().model()), *marked[i].value)
                : std::nullopt;
        if (!answered)
            continue;
        if (!withholdsWorking()) {
            shown.pins << Pin{*answered, partLetter(i, parts().size()) + WindowTr::tr("Your answer")};
            continue;
        }
        // In a challenge, the student's shot becomes the main run.
        if (const Expected<SolvedSlide> truth = solveSlide(Effort::Runs, slide(), {});
            truth && marked[i].outcome != Outcome::Right)
            shown.pins << Pin{truth->run().scenario, WindowTr::tr("A shot that hits the target")};
        adoptSolution(shown, *answered);
        shown.question.asks.clear();
    }
    return shown;
}

void StudentWork::show() {
    const QScopedValueRollback showing(m_showing, true);
    m_marker.emplace(slide(), m_rules);
    m_hintCounts.clear();
    m_shownParts.clear();
    if (const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, slide(), {})) {
        for (const Derivation& hints : hintsForParts(slide(), *solved, format()))
            m_hintCounts << static_cast<int>(hints.size());
        m_shownParts = filterSlideAfter(slide(), *solved, format(), 0).words.parts;
    }
    if (attempt().checked)
        markAnswers();
    Slide shown = showsSolution() ? withAnsweredMotions(slide()) : slide();
    // Without sliders, the question states all the givens.
    shown.display.controls = QStringList{};
    shown.question.versions.clear();
    setSketches(shown, attempt().sketches);

    Document& document = m_workspace.document;
    m_workspace.report(document.open({.slides = {shown}, .style = m_style}));
    m_workspace.answersAreFinal = false;
    m_workspace.pick(attempt().choice);
    m_workspace.answersAreFinal = attempt().checked && m_rules.withholdsSolutions;
    if (!showsSolution())
        return document.reveal({.hints = attempt().hints});
    RevealItems items = document.viewModel().reveals.plan.order;
    // The derivation would be that of the student's own shot, which does not lead to the answer.
    if (withholdsWorking())
        items.removeAll(RevealItem{RevealItem::Kind::Derivation});
    document.reveal({items});
}

void StudentWork::goTo(int index) {
    keep();
    if (index == count() && isEndless()) {
        m_slides << m_next(hasMissed(count() - 1));
        m_work.attempts.emplace_back();
    }
    m_index = std::clamp(index, 0, count() - 1);
    m_workingShown = false;
    show();
    emit turned();
}

void StudentWork::showWorking() {
    m_workingShown = true;
    show();
    emit turned();
}

void StudentWork::setAnswer(int part, const QString& text) {
    Attempt& attempt = m_work.attempts[m_index];
    if (attempt.checked)
        return;
    attempt.answers.resize(std::max<qsizetype>(attempt.answers.size(), part + 1));
    attempt.answers[part] = text.left(longestAnswerTo(parts().at(part)));
    m_saveTimer.start();
}

void StudentWork::takeHint(int part) {
    if (!hasHint(part))
        return;
    QList<int>& hints = m_work.attempts[m_index].hints;
    hints.resize(std::max<qsizetype>(hints.size(), part + 1));
    ++hints[part];
    m_workspace.document.reveal({.hints = hints});
    keep();
}

void StudentWork::check() {
    collectSketches();
    markAnswers();
    Attempt& attempt = m_work.attempts[m_index];
    attempt.checked = ++attempt.tries >= m_rules.attempts || !hasMissed(m_index);
    goTo(m_index);
}

void StudentWork::finish() {
    collectSketches();
    for (Attempt& attempt : m_work.attempts)
        attempt.checked = true;
    goTo(m_index);
}

} // namespace arcwise
