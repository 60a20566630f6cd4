#include "lesson/homework/class_marker.h"

#include "base/files.h"
#include "base/tr.h"
#include "lesson/features/sketches.h"
#include "lesson/file/lesson_file.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/corrections.h"
#include "tables/archive.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace arcwise {
namespace {

/// The cache size: enough solved slides for a long homework, in a few tens of megabytes.
constexpr size_t kMostSolvedQuestions = 1500;
/// The limit on one student's sketch points, which are kept for the picture of the class's predictions.
constexpr size_t kMostKeptPoints = 1000;

/// A sketch that answers a part keeps its detail, within a limit of its own, since the teacher may have to mark it.
void thinSketches(HandIn& work, const std::vector<MarkedItem>& items) {
    const QList<Attempt> whole = work.attempts;
    size_t lines = 0;
    for (const Attempt& attempt : work.attempts)
        for (const QList<Points>& place : attempt.sketches)
            lines += place.size();
    size_t room = kMostKeptPoints;
    for (Attempt& attempt : work.attempts)
        for (QList<Points>& place : attempt.sketches) {
            for (Points& line : place) {
                line = thinnedLine(line, std::min(room, std::max<size_t>(2, kMostKeptPoints / lines)));
                room -= line.size();
            }
            place.removeIf([](const Points& line) { return line.empty(); });
            place.squeeze();
        }
    for (const MarkedItem& item : items) {
        QList<Points> strokes = whole[item.slide].sketches.value(item.part.picture);
        for (Points& stroke : strokes)
            stroke = thinnedLine(stroke, std::max<size_t>(2, kMostKeptPoints / 2 / strokes.size()));
        if (!strokes.isEmpty())
            work.attempts[item.slide].sketches[item.part.picture] = strokes;
    }
}

/// Which of two hand-ins is the later. Unordered unless they are one student's work on one homework.
std::partial_ordering orderOfWork(const HandIn& a, const HandIn& b) {
    if (a.homework != b.homework)
        return std::partial_ordering::unordered;
    return orderByAnswers(a, b).value_or(a.student != b.student  ? std::partial_ordering::unordered
                                         : a.changed > b.changed ? std::partial_ordering::greater
                                                                 : std::partial_ordering::less);
}

/// Whether the hand-in has the numbers assigned to its student. On paper, any version of the worksheet is accepted.
bool hasAssignedNumbers(const HandIn& work, const Lesson& questions, int slide) {
    const Numbers& numbers = work.attempts[slide].numbers;
    bool assigned = numbers == numbersFor(work.name, questions, slide) || (work.onPaper && numbers.isEmpty());
    for (int set = 0; work.onPaper && !assigned && set < kMostVersions; ++set)
        assigned = numbers == numberSet(questions.slides[slide], set);
    return assigned;
}

/// Students often send back the page itself. It is known without unpacking it, so that it uses none of a zip file's
/// limit.
Failure refusalBySize(const QString& name, qint64 size) {
    if (formatOf(name).startsWith("htm") && size > 5'000'000)
        return unmet(Tr::tr("it is the homework's web page, which holds no answers. The student must choose Hand in"));
    if (size > kHandInMegabytes * 1'000'000LL)
        return unmet(Tr::tr("it is larger than the limit of %1 MB").arg(kHandInMegabytes));
    return {};
}

/// The files of an archive, without the hidden ones. Fails if those that would be read are past the limit.
Expected<QStringList> namesToUnpack(const Archive& archive, int megabyteLimit) {
    QStringList names = archive.names();
    names.removeIf([](const QString& name) { return name.endsWith(u'/') || name.section(u'/', -1).startsWith(u'.'); });
    qint64 size = 0;
    for (const QString& name : names)
        size += refusalBySize(name, archive.sizeOf(name)) ? 0 : archive.sizeOf(name);
    if (size > megabyteLimit * 1'000'000LL)
        return unmet(Tr::tr("it unpacks to more than the limit of %1 MB").arg(megabyteLimit));
    return names;
}

} // namespace

ClassMarker::ClassMarker(Lesson lesson) : m_lesson(std::move(lesson)), m_formatTwo(m_lesson) {}

bool ClassMarker::isArchive(const QString& file, const QByteArray& bytes) {
    static const QRegularExpression document("^(docx|xlsx|pptx|od[tsp]|pages|numbers)$");
    return formatOf(file) == "zip" || (Archive::isOne(bytes) && !formatOf(file).contains(document));
}

void ClassMarker::add(const QString& file, const Expected<QByteArray>& bytes) {
    if (bytes && isArchive(file, *bytes))
        addArchive(file, *bytes).finish();
    else if (const Failure failure = bytes ? addHandIn(file, *bytes) : bytes.problem())
        m_skipped.append({file, failure->message});
}

Task<Failure> ClassMarker::addArchive(QString file, QByteArray bytes, bool mayHoldArchives) {
    Expected<Archive> archive = Archive::open(bytes);
    const Expected<QStringList> names =
        archive ? namesToUnpack(*archive, mayHoldArchives ? kUnpackedMegabytes : 2 * kHandInMegabytes)
                : archive.problem();
    if (!names) {
        m_skipped.append({file, names.problem().message + u'.'});
        co_return Failure{};
    }
    for (qsizetype i = 0; i < names->size(); ++i) {
        co_yield fractionDone(i, names->size());
        const QString& name = (*names)[i];
        const QString path = file + u'/' + name;
        const Failure refusal = refusalBySize(name, archive->sizeOf(name));
        const Expected<QByteArray> entry = refusal ? *refusal : archive->unpack(name);
        if (entry && mayHoldArchives && isArchive(name, *entry))
            addArchive(path, *entry, false).finish();
        else if (const Failure failure = entry ? addHandIn(path, *entry) : unmet(entry.problem().message + u'.'))
            m_skipped.append({path, failure->message});
    }
    co_return Failure{};
}

Failure ClassMarker::addHandIn(const QString& file, const QByteArray& bytes) {
    if (const Failure refusal = refusalBySize(file, bytes.size()))
        return unmet(refusal->message + u'.');
    if (m_entries.size() == kMostHandIns)
        return unmet(Tr::tr("no more than %1 hand-ins can be marked at once.").arg(kMostHandIns));
    Expected<HandIn> work = parseHandIn(bytes);
    if (work)
        work = migratedForMarking(std::move(*work), m_formatTwo);
    if (!work)
        return work.problem();
    const Expected<const Homework*> found = homeworkOf(std::exchange(work->questions, {}));
    if (!found)
        return found.problem();
    const Homework& homework = **found;
    if (work->attempts.size() != homework.questions.slides.size())
        return unmet(Tr::tr("its answers do not match its questions, so it has been altered or damaged."));
    const std::vector<MarkedAnswer> answers = markAnswers(*work, homework);
    thinSketches(*work, homework.items);
    Entry entry{{*work, file, answers, {correctionKey(*work, nullptr)}}, &homework, true};
    for (int slide = 0; slide < work->attempts.size(); ++slide)
        entry.hasOwnNumbers = entry.hasOwnNumbers && hasAssignedNumbers(*work, homework.questions, slide);
    keepLaterWork(std::move(entry));
    return {};
}

std::vector<MarkedAnswer> ClassMarker::markAnswers(const HandIn& work, const Homework& homework) {
    Format format = work.format();
    format.style = homework.questions.style;
    std::vector<MarkedAnswer> answers;
    std::vector<PartMark> parts;
    int markedSlide = -1;
    for (const MarkedItem& item : homework.items) {
        Attempt attempt = work.attempts[item.slide];
        if (attempt.choice >= homework.questions.slides[item.slide].question.choices.size())
            attempt.choice = -1;
        Question& question = questionOf(homework, item.slide, attempt.numbers);
        if (std::exchange(markedSlide, item.slide) != item.slide)
            parts = question.marker.mark(attempt, format, question.rightChoices);
        PartMark mark = item.markAmong(parts, attempt.choice, question.rightChoices);
        // Sketches and lines of writing stay on the paper, where the teacher marks them.
        if (work.onPaper && mark.outcome == Outcome::Blank &&
            (item.part.isAnsweredAtLength() || item.part.kind == QuestionPart::Kind::Sketch))
            mark.outcome = Outcome::ForTeacher;
        answers.push_back({mark, item.part.marks, {correctionKey(work, &item)}});
    }
    return answers;
}

bool ClassMarker::belongsToLesson(const Lesson& questions) const {
    const QString& ours = m_lesson.record.lessonId;
    const QString& theirs = questions.record.lessonId;
    if (questions.homework == m_formatTwo.id() || (!ours.isEmpty() && ours == theirs))
        return true;
    const bool eitherHasNoId = ours.isEmpty() || theirs.isEmpty() || theirs == idFromTitle(questions.title);
    return eitherHasNoId && questions.title.simplified() == m_lesson.title.simplified();
}

Expected<ClassMarker::Homework> ClassMarker::readHomework(const QJsonObject& json) const {
    const Expected<Lesson> questions = lessonFrom(json);
    if (!questions)
        return unmet(Tr::tr("its questions cannot be read. %1").arg(questions.problem().message));
    const QList<Assignment>& assignments = m_lesson.record.assignments;
    const auto record = std::ranges::find(assignments, questions->homework, &Assignment::id);
    if (record == assignments.end() && !belongsToLesson(*questions))
        return unmet(Tr::tr("it belongs to another lesson, “%1”.").arg(questions->title.left(80).simplified()));
    Homework homework{*questions, digestOf(*questions)};
    if (record != assignments.end()) {
        const Expected<Lesson> set = lessonFrom(record->questions);
        homework.altered = set && digestOf(*set) != homework.digest;
        homework.setOn = record->time;
    } else if (m_lesson.homework == questions->homework) {
        homework.altered = digestOf(m_lesson) != homework.digest;
    }
    QList<bool> keyed;
    for (int slide = 0; slide < questions->slides.size(); ++slide) {
        homework.keys << (questions->slides[slide].question.choices.isEmpty()
                              ? VoteKey{}
                              : voteKeyFor(*questions, slide, m_lesson,
                                           record == assignments.end() ? nullptr : &*record));
        keyed << !homework.keys.last().rules.isEmpty();
    }
    homework.items = markedItemsOf(*questions, keyed);
    return homework;
}

Expected<const ClassMarker::Homework*> ClassMarker::homeworkOf(const QJsonObject& json) {
    const QByteArray key =
        QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    auto place = m_homeworks.find(key);
    if (place == m_homeworks.end())
        place = m_homeworks.emplace(key, readHomework(json)).first;
    if (!place->second)
        return place->second.problem();
    return &*place->second;
}

ClassMarker::Question& ClassMarker::questionOf(const Homework& homework, int slide, const Numbers& numbers) {
    const std::tuple key(&homework, slide,
                         QList<std::pair<QString, double>>(numbers.keyValueBegin(), numbers.keyValueEnd()));
    if (const auto known = m_questions.find(key); known != m_questions.end())
        return known->second;
    if (m_questions.size() == kMostSolvedQuestions)
        m_questions.clear();
    const Slide& set = homework.questions.slides[slide];
    const Slide assigned = withNumbers(set, numbers);
    return m_questions
        .emplace(key, Question{QuestionMarker(assigned, homework.questions.rules),
                               rightChoicesFor(assigned, homework.keys[slide], set)})
        .first->second;
}

void ClassMarker::keepLaterWork(Entry entry) {
    const HandIn& work = entry.student.work;
    const QString name = nameKey(work.name);
    for (const size_t place : m_entriesByName.values(name)) {
        Entry& kept = m_entries[place];
        const HandIn& other = kept.student.work;
        // The teacher has entered the paper answers again and replaced the file.
        if (work.onPaper && other.onPaper && entry.student.file == kept.student.file) {
            kept = std::move(entry);
            return;
        }
        const std::partial_ordering order = orderOfWork(work, other);
        if (order == std::partial_ordering::unordered)
            continue;
        if (work == other && entry.student.file == kept.student.file)
            return;
        if (order == std::partial_ordering::greater)
            std::swap(entry, kept);
        return m_skipped.append(
            {entry.student.file, Tr::tr("%1 handed in more than once. The later work, in “%2”, is marked.")
                                     .arg(kept.student.work.name, kept.student.file)});
    }
    m_entriesByName.insert(name, m_entries.size());
    m_entries.push_back(std::move(entry));
}

} // namespace arcwise
