// For libFuzzer: any bytes, to the reader that ARCWISE_FUZZ names, and then to what uses its result. `scripts/fuzz`
// runs it.
#include "algebra/amount.h"
#include "analysis/claim.h"
#include "analysis/sampling.h"
#include "base/files.h"
#include "formula/printers.h"
#include "lab/lab_analysis.h"
#include "lesson/delivery/suspend_data.h"
#include "lesson/file/lesson_file.h"
#include "lesson/file/lesson_link.h"
#include "lesson/filter/filter.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marker.h"
#include "lesson/question/linking.h"
#include "lesson/question/pasted_question.h"
#include "lesson/slide/question_parts.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"
#include "support/lessons.h"
#include "support/table_files.h"
#include "support/tracker_project.h"
#include "tables/data_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace arcwise {
namespace {

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken: %s", promise);
}

template <typename Value>
bool accepted(const Expected<Value>& outcome) {
    require(outcome || !outcome.problem().message.isEmpty(), "a refusal has a message");
    return static_cast<bool>(outcome);
}

void feedEquations(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    (void)parseValue(text, Unit::Degree);
    static const Run thrown = *solve(defaultScenario(models().front()));
    if (const Expected<Sides> claim = readClaim(text, thrown.scenario))
        (void)judge(*claim, thrown);
    const QStringList lines = text.split(u'\n');
    for (const Relation& relation : readEquations(lines))
        print(notate(relation.sides.back(), {}), Markup::Latex);
    const Expected<Scenario> graph =
        typedScenario({.equations = lines, .kind = EquationSet::Kind::Graph}, {{"working", 6}});
    if (const Expected<Run> run = graph ? solve(*graph) : graph.problem()) {
        print(run->model().derive(*run), {}, {}, Markup::Text);
        for (const Mark& mark : run->model().display.scene(*run).marks)
            if (mark.across)
                mark.across({{-10, 10}, {-10, 10}, {}});
    }
    const Expected<Scenario> scenario =
        typedScenario({lines}, {{"duration", 2}, {"ground", static_cast<double>(bytes.size() % 2)}});
    if (const Expected<Run> run = scenario ? solve(*scenario) : scenario.problem()) {
        print(atDetail(run->model().derive(*run), true), {}, {&run->motion, 1}, Markup::Text);
        sampleMotion(run->motion);
    }
}

void feedLesson(const QByteArray& bytes) {
    const Expected<OpenedLesson> opened = openLesson(bytes);
    if (!accepted(opened))
        return;
    const Expected<Lesson> again = parseLesson(serializeLesson(opened->lesson));
    require(again && *again == opened->lesson, "what opens can be saved, and opens the same");
    for (const Slide& slide : opened->lesson.slides.mid(0, 2))
        if (const Expected<SolvedSlide> solved = solveSlide(Effort::AllButTheFit, slide, {}); accepted(solved))
            filterSlideAfter(slide, *solved, {});
}

void feedLink(const QByteArray& bytes) {
    const Expected<LinkedLesson> link = readLink(QString::fromUtf8(bytes));
    if (!accepted(link))
        return;
    const QUrl page("https://school.example/arcwise/");
    require(link->fileBeside.isEmpty() ||
                page.isParentOf(page.resolved(QUrl::fromEncoded(QUrl::toPercentEncoding(link->fileBeside, "/")))),
            "a link names nothing outside the page's folder");
    require(link->packed.size() <= kLinkMegabytes << 20, "a link unpacks within its limit");
}

const Lesson& setLesson() {
    static const Lesson lesson = *loadLesson(ARCWISE_SOURCE_DIR "/resources/lessons/05-cliff.arcwise");
    return lesson;
}

void feedHandIn(const QByteArray& bytes) {
    if (!accepted(parseHandIn(bytes)))
        return;
    ClassMarker marker(setLesson());
    marker.add("hers", bytes);
    const ClassMarks marks = marker.marks();
    require(marks.groups.size() + marks.skipped.size() == 1, "a hand-in is marked or skipped");
    encodeMarks(marks, "csv");
}

/// A changed byte in an archive only spoils its checksum, so XML is also tried as the inside of one.
QByteArray asFile(const QByteArray& bytes) {
    if (bytes.startsWith("<worksheet"))
        return workbookOf(bytes);
    return bytes.startsWith("<office") ? *zipped({{"content.xml", bytes}}) : bytes;
}

void feedTable(const QByteArray& bytes) {
    const Expected<DataFile> file = readDataFile(asFile(bytes));
    if (!accepted(file))
        return;
    for (const Trial& trial : splitTrials(file->trials)) {
        QStringList warnings;
        const Expected<Measurements> read = interpret(trial.table, guessMeaning(trial.table), warnings);
        if (!accepted(read))
            continue;
        require(std::ranges::is_sorted(read->points, {}, &Measured::t), "measurements are in time order");
        for (const Measured& point : read->points)
            require(std::isfinite(point.t) && std::isfinite(point.x) && std::isfinite(point.y),
                    "measurements are finite");
    }
}

void feedQuestion(const QByteArray& bytes) {
    Slide slide = defaultSlide(defaultScenario(models().front()));
    const PastedQuestion pasted = readPastedQuestion(QString::fromUtf8(bytes), slide.model());
    slide.question.text = pasted.stem;
    setParts(slide, pasted.parts.mid(0, 3));
    for (int part = kStem; part < slide.question.parts.size(); ++part)
        for (const Literal& number : unlinkedNumbers(slide, part))
            if (number.start < 200)
                meaningsOf(number, slide, part);
}

const Lesson& examCopy() {
    static const Lesson copy = studentsCopy(
        lessonOfSlides({examCliff(), R"("parts": [{"kind": "formula", "text": "Find R.", "asks": ["range"]},
                                   {"kind": "show_that", "text": "Show that T = 2.88 s.", "asks": ["flight_time"]}])"}));
    return copy;
}

void feedAnswer(const QByteArray& bytes) {
    static std::array markers{QuestionMarker(examCopy().slides[0], {}), QuestionMarker(examCopy().slides[1], {})};
    for (QuestionMarker& marker : markers) {
        Attempt attempt;
        for (const QuestionPart& part : marker.parts())
            attempt.answers << QString::fromUtf8(bytes).left(longestAnswerTo(part));
        for (int part = 0; const PartMark& mark : marker.mark(attempt, {}))
            require(mark.score >= 0 && mark.score <= marker.parts()[part++].marks, "a score is within its marks");
    }
}

/// The first line says what the gradient means, and the others are calculated columns.
void feedWriteUp(const QByteArray& bytes) {
    Measurements thrown;
    for (int i = 0; i < 8; ++i)
        thrown.points << Measured{0.1 * i, 0.3 * i, 0.4 * i - 0.049 * i * i};
    const QStringList lines = QString::fromUtf8(bytes).split(u'\n');
    const LabAnalysis analysis = analyseLab(
        thrown, {.columns = lines.mid(1, kMostLabColumns), .x = "w", .curve = FittedCurve::Line, .meaning = lines[0]});
    require(!analysis.result || std::isfinite(analysis.result->gravity), "a stated g is finite");
}

void feedLmsData(const QByteArray& bytes) {
    static LmsMarker marker(examCopy(), {});
    const QStringList fields = QString::fromUtf8(bytes).split(u'\n');
    overflowCount(fields[0]);
    if (const Expected<HandIn> work = unpackWork({fields[0], fields.mid(1)}, examCopy()); accepted(work))
        marker.scoreOf(*work);
}

void feedArchive(const QByteArray& bytes) {
    ClassMarker marker(setLesson());
    marker.add("class.zip", bytes);
    marker.marks();
}

QByteArrayList filesIn(const QString& folder, const QString& pattern) {
    QByteArrayList files;
    for (const QFileInfo& entry : QDir(ARCWISE_SOURCE_DIR "/" + folder).entryInfoList({pattern}, QDir::Files))
        files << *readFile(entry.filePath(), 1);
    return files;
}

QByteArrayList equationSeeds() {
    return {"x = v₀ t cos θ\ny = h − ½gt² + |t|",
            "ax = -k v vx\nay = -g/r^2 - e^(-t)\nvx0 = √2",
            "y = tan(x)/ln(x + 2)",
            "p = ωt\nz = sin² p\nx = [p − 30°]",
            "R = v0^2 sin(2θ)/g",
            "atan(3/4) rad"};
}

/// One slide to a seed, since a whole lesson is slow to check.
QByteArrayList lessonSeeds() {
    QByteArrayList seeds = filesIn("tests/data/lessons", "*.arcwise");
    for (const QByteArray& file : filesIn("resources/lessons", "*.arcwise")) {
        const Lesson lesson = *parseLesson(file);
        for (const Slide& slide : lesson.slides)
            seeds << QJsonDocument::fromJson(serializeLesson({.slides = {slide}})).toJson(QJsonDocument::Compact);
    }
    return seeds;
}

QByteArrayList linkSeeds() {
    return filesIn("tests/data/lessons", "*.link") << "https://school.example/#file=week%201/a.arcwise";
}

QByteArrayList handInSeeds() {
    HandIn work = startWork(studentsCopy(setLesson()), "A", {});
    for (Attempt& attempt : work.attempts)
        attempt = {attempt.numbers, {"2.5 s", "v0*cos(30)"}, 0, {1}, true, {{"stage", {Points(3, Vec3{1, 2})}}}};
    return filesIn("tests/data/homework/format-1/handed-in", "*") << serializeHandIn(work);
}

QByteArrayList tableSeeds() {
    return filesIn("tests/data/measurements", "*") << odsContent() << xlsxSheet() << loggerProFile() << trackerFile();
}

QByteArrayList questionSeeds() {
    return {"A stone is thrown horizontally at 15 m s-1 from a cliff 44.1 m high.\n(a) Show that T = 3 s. [2]\n"
            "(b) (i) Find its range. (3)\n(ii) Sketch y against t. [1 mark]",
            "Which is greatest?\nA 30°\nB 45°\nC 60°", "以 10 m/s 水平抛出，求：(1) 落地时间；(2) 射程。"};
}

QByteArrayList answerSeeds() {
    return {"4.16 s", "about 95,4 metres", "(22.9i - 3.54j) m/s", "v0^2 sin(2θ)/g", "T = 2 × 14.14 / 9.81\nT = 2.88 s"};
}

QByteArrayList writeUpSeeds() {
    return {"-g/2\nw = t^2", "gradient = 2g\nw (m²/s²) = vy^2\nz = sqrt(w)/x", "minus half of g\nt²"};
}

QByteArrayList lmsDataSeeds() {
    HandIn work = startWork(examCopy(), "A", {});
    work.attempts[0] = {work.attempts[0].numbers, {"4.16 s"}, -1, {1}, true, {{"vy", {Points(3, Vec3{1, 2})}}}};
    LmsMarker marker(examCopy(), {});
    return {packWork(work, marker, 0)->first.toUtf8()};
}

QByteArrayList archiveSeeds() {
    const QByteArray inner = *zipped({{"b.handin", handInSeeds().last()}});
    return {*zipped({{"A_12_file/a.handin", handInSeeds().last()}, {"b.zip", inner}})};
}

struct FedReader {
    void (*feed)(const QByteArray&) = nullptr;
    QByteArrayList (*seeds)() = nullptr;
};

FedReader chosenReader;

} // namespace
} // namespace arcwise

// The names and types are libFuzzer's.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
    using namespace arcwise;
    const QMap<QString, FedReader> readers{{"equations", {feedEquations, equationSeeds}},
                                           {"lessons", {feedLesson, lessonSeeds}},
                                           {"links", {feedLink, linkSeeds}},
                                           {"hand-ins", {feedHandIn, handInSeeds}},
                                           {"tables", {feedTable, tableSeeds}},
                                           {"questions", {feedQuestion, questionSeeds}},
                                           {"answers", {feedAnswer, answerSeeds}},
                                           {"write-ups", {feedWriteUp, writeUpSeeds}},
                                           {"lms-data", {feedLmsData, lmsDataSeeds}},
                                           {"archives", {feedArchive, archiveSeeds}}};
    chosenReader = readers.value(qEnvironmentVariable("ARCWISE_FUZZ"));
    if (!chosenReader.feed)
        qFatal("ARCWISE_FUZZ must be one of: %s", qPrintable(readers.keys().join(", ")));
    if (const QString corpus = (*arguments)[1]; QFileInfo(corpus).isDir())
        for (int count = 0; const QByteArray& seed : chosenReader.seeds())
            require(!writeFile(QString("%1/seed%2").arg(corpus).arg(++count), seed), "the seeds are written");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    arcwise::chosenReader.feed(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
