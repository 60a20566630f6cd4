// Groups the marked hand-ins by their questions, with notes for the teacher.
#include "base/tr.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marker.h"
#include "lesson/homework/corrections.h"

namespace arcwise {
namespace {

QString namesOf(const std::vector<MarkedStudent>& students) {
    constexpr size_t mostNamed = 5;
    QStringList names;
    for (size_t i = 0; i < std::min(students.size(), mostNamed); ++i)
        names << QString("%1 (%2)").arg(students[i].work.name, students[i].file);
    return names.join(", ") + (students.size() > mostNamed ? ", …" : "");
}

QStringList notesOnVotes(const MarkedGroup& group) {
    const QList<VoteKey>& keys = group.keys;
    QStringList notes;
    for (int slide = 0; slide < keys.size(); ++slide) {
        const auto vote = std::ranges::find_if(
            group.items, [&](const MarkedItem& item) { return item.slide == slide && item.isVote(); });
        if (group.questions.slides[slide].question.choices.isEmpty())
            continue;
        if (keys[slide].rules.isEmpty()) {
            notes << Tr::tr("The multiple-choice question on slide %1 is not marked, because this lesson has no key "
                            "for the question as it was set. Mark with a lesson that contains the question, with the "
                            "correct choice ticked.")
                         .arg(slide + 1);
            continue;
        }
        if (const auto unmarked = std::ranges::count_if(group.students, [&](const MarkedStudent& each) {
                return !each.answers[vote - group.items.begin()].counts();
            }))
            notes << Tr::tr("The multiple-choice question on slide %1 is not marked for %n students, because the "
                            "correct choice may depend on their numbers. Give each choice a condition, and mark again.",
                            nullptr, static_cast<int>(unmarked))
                         .arg(slide + 1);
        if (keys[slide].editedSince)
            notes << Tr::tr("Slide %1 has been edited since it was set. Its multiple-choice question is marked with "
                            "the lesson's current key.")
                         .arg(slide + 1);
    }
    return notes;
}

} // namespace

/// The homeworks that may have been altered. If hand-ins with one homework id carry different questions and the lesson
/// has no record of it, only the most common questions are trusted.
QList<const ClassMarker::Homework*> ClassMarker::suspectHomeworks() const {
    std::map<QString, std::map<QByteArray, int>> counts;
    for (const Entry& entry : m_entries)
        ++counts[entry.homework->questions.homework][entry.homework->digest];
    QList<const Homework*> suspects;
    for (const auto& [key, homework] : m_homeworks) {
        if (!homework || homework->setOn.isValid() || homework->questions.homework == m_lesson.homework)
            continue;
        std::map<QByteArray, int>& countByDigest = counts[homework->questions.homework];
        const int own = countByDigest[homework->digest];
        if (std::ranges::any_of(countByDigest, [&, &digest = homework->digest](const auto& rival) {
                return rival.first != digest && rival.second >= own;
            }))
            suspects << &*homework;
    }
    return suspects;
}

ClassMarks ClassMarker::marks(const QList<TeacherMark>& corrections) const {
    const QList<const Homework*> suspects = suspectHomeworks();
    // Hand-ins with equal questions share a group, unless only some of them have the key to a vote.
    std::map<std::tuple<bool, QByteArray, size_t>, std::pair<MarkedGroup, const Homework*>> groups;
    for (const auto& [student, homework, hasOwnNumbers] : m_entries) {
        const bool altered = homework->altered || !hasOwnNumbers || suspects.contains(homework);
        groups
            .try_emplace({altered, homework->digest, homework->items.size()},
                         MarkedGroup{homework->questions, homework->items, {}, altered, homework->setOn}, homework)
            .first->second.first.students.emplace_back(student)
            .hasNamesake = m_entriesByName.count(nameKey(student.work.name)) > 1;
    }
    ClassMarks marks{.skipped = m_skipped};
    for (auto& [key, each] : groups) {
        auto& [group, homework] = each;
        std::ranges::stable_sort(group.students, {},
                                 [](const MarkedStudent& one) { return std::pair(nameKey(one.work.name), one.file); });
        if (group.altered)
            marks.notes << Tr::tr(
                               "The questions or numbers in these hand-ins differ from the rest of their homework, so "
                               "the files may have been altered: %1.")
                               .arg(namesOf(group.students));
        group.keys = homework->keys;
        marks.notes << notesOnVotes(group);
        marks.groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(marks.groups, {}, [](const MarkedGroup& group) {
        return std::pair(group.altered, -std::ssize(group.students));
    });
    if (const auto unaltered = std::ranges::count(marks.groups, false, &MarkedGroup::altered); unaltered > 1)
        marks.notes << Tr::tr("The hand-ins answer %1 different sets of questions. Each is marked against its own set.")
                           .arg(unaltered);
    QStringList names = m_entriesByName.uniqueKeys();
    names.sort();
    for (const QString& name : names) {
        std::vector<MarkedStudent> namesakes;
        for (const size_t place : m_entriesByName.values(name))
            namesakes.insert(namesakes.begin(), m_entries[place].student);
        if (namesakes.size() > 1)
            marks.notes
                << Tr::tr("These hand-ins have the same name but were started separately, so each has its own row: %1.")
                       .arg(namesOf(namesakes));
    }
    applyCorrections(marks, corrections);
    qsizetype waiting = 0;
    for (const MarkedGroup& group : marks.groups)
        for (const MarkedStudent& student : group.students)
            waiting += std::ranges::count_if(student.answers, &MarkedAnswer::awaitsTeacher);
    if (waiting > 0)
        marks.notes.prepend(Tr::tr("Answers for you to mark: %1. They score nothing until you do.").arg(waiting));
    marks.notes.removeDuplicates();
    return marks;
}

} // namespace arcwise
