#include "lesson/features/writing_up.h"

#include "lesson/features/fitted_path.h"
#include "lesson/features/support.h"

#include <QJsonArray>

namespace arcwise {
namespace {

constexpr std::array<std::pair<const char*, QString WriteUp::*>, 8> kWriteUpTexts{
    {{"x", &WriteUp::x},
     {"y", &WriteUp::y},
     {"meaning", &WriteUp::meaning},
     {"title", &WriteUp::title},
     {"student", &WriteUp::student},
     {"aim", &WriteUp::aim},
     {"method", &WriteUp::method},
     {"conclusion", &WriteUp::conclusion}}};
constexpr Interval kLabErrors{0, 1e15};

QString reportText(const JsonCursor& json) {
    const QString text = json.text();
    if (text.size() > kMostReportCharacters)
        json.fail(Tr::tr("it has more than %1 characters.").arg(kMostReportCharacters));
    return text;
}

std::optional<double> optionalNumber(const JsonCursor& json, Interval allowed) {
    return json ? std::optional(json.number(allowed)) : std::nullopt;
}

class WriteUpFeature : public KeyedFeature<WriteUp> {
public:
    QString name() const override { return Tr::tr("the lab write-up"); }
    bool affectsSolving() const override { return false; }
    bool suitsGraphs() const override { return true; }
    QString key() const override { return "write_up"; }

    WriteUp fromJson(const JsonCursor& json, const Slide& /*slide*/) const override {
        QStringList keys{"hides_answer", "columns",        "from",   "to",    "fit",
                         "time_error",   "position_error", "repeat", "strobe"};
        WriteUp writeUp{.hidesAnswer = json["hides_answer"].flag(),
                        .from = optionalNumber(json["from"], {-1e15, 1e15}),
                        .to = optionalNumber(json["to"], {-1e15, 1e15}),
                        .curve = static_cast<FittedCurve>(json["fit"] ? json["fit"].choice(fittedCurveNames()) : 0),
                        .timeError = optionalNumber(json["time_error"], kLabErrors).value_or(0),
                        .positionError = optionalNumber(json["position_error"], kLabErrors),
                        .isRepeat = json["repeat"].flag(),
                        .showsStrobe = json["strobe"].flag()};
        for (const auto& [key, text] : kWriteUpTexts) {
            keys << key;
            if (json[key])
                writeUp.*text = reportText(json[key]);
        }
        json.keys(keys);
        for (const JsonCursor& column : json["columns"].items(100))
            writeUp.columns << reportText(column);
        return writeUp;
    }

    QJsonObject toJson(const WriteUp& writeUp) const override {
        QJsonObject json{{"hides_answer", writeUp.hidesAnswer},
                         {"columns", QJsonArray::fromStringList(writeUp.columns)},
                         {"fit", fittedCurveNames().at(static_cast<int>(writeUp.curve))},
                         {"time_error", writeUp.timeError},
                         {"repeat", writeUp.isRepeat},
                         {"strobe", writeUp.showsStrobe}};
        for (const auto& [key, number] :
             {std::pair{"from", writeUp.from}, {"to", writeUp.to}, {"position_error", writeUp.positionError}})
            if (number)
                json[key] = *number;
        for (const auto& [key, text] : kWriteUpTexts)
            json[key] = writeUp.*text;
        return json;
    }
};

const bool writeUpAdded = addFeature<WriteUpFeature>(197);

} // namespace

bool hidesLabAnswer(const Slide& slide) {
    return slide.part<WriteUp>() && slide.part<WriteUp>()->hidesAnswer;
}

void setHidesLabAnswer(Slide& slide, bool hides) {
    WriteUp writeUp = writeUpOf(slide);
    writeUp.hidesAnswer = hides;
    if (const WriteUp ready = readyWriteUp(slide.part<Measurements>().value_or(Measurements{}));
        hides && writeUp.curve == ready.curve && writeUp.meaning == ready.meaning) {
        writeUp.curve = FittedCurve::None;
        writeUp.meaning.clear();
    }
    const std::optional<Film> film = slide.part<Film>();
    const std::optional<Measurements> measurements = slide.part<Measurements>();
    if (hides && measurements) {
        const double gravity = fitRequestOf(slide).expectedGravity;
        slide.part<FitSettings>().reset();
        placeMeasurements(slide, *measurements);
        slide.scenario = slide.scenario.with(Role::Gravity, gravity);
        slide.part<Film>() = film;
    } else if (!hides && film && measurements) {
        slide.part<FitSettings>() = FitSettings{};
    }
    slide.part<WriteUp>() = writeUp;
}

WriteUp writeUpOf(const Slide& slide) {
    return slide.part<WriteUp>() ? *slide.part<WriteUp>()
                                 : readyWriteUp(slide.part<Measurements>().value_or(Measurements{}));
}

FilmAdvice adviceWithoutAnswer(const Slide& slide) {
    const std::optional<Film>& film = slide.part<Film>();
    const std::optional<Measurements>& measurements = slide.part<Measurements>();
    if (!film || !measurements)
        return {};
    const FitRequest request = fitRequestOf(slide);
    const Expected<Fit> fit = fitMeasurements(*measurements, request);
    if (!fit)
        return {.doubts = {fit.problem().message}};
    FilmAdvice advice = adviceOn(*film, *fit, request.expectedGravity, measurements);
    if (advice.rate && !advice.causes.isEmpty())
        advice.notes << Tr::tr("The video may have been recorded at %1 frames per second.").arg(*advice.rate);
    advice.causes.clear();
    return advice;
}

QList<int> trialsWith(const Lesson& lesson, int index) {
    const auto repeats = [&](int slide) {
        return slide > 0 && slide < lesson.slides.size() && lesson.slides[slide - 1].part<WriteUp>() &&
               lesson.slides[slide].part<WriteUp>() && lesson.slides[slide].part<WriteUp>()->isRepeat;
    };
    while (repeats(index))
        --index;
    QList<int> trials{index};
    while (repeats(++index))
        trials << index;
    return trials;
}

void addTrial(Lesson& lesson, int& index) {
    WriteUp writeUp = writeUpOf(lesson.slides[index]);
    lesson.slides[index].part<WriteUp>() = writeUp;
    writeUp.isRepeat = true;
    writeUp.showsStrobe = false;
    Slide added = blankLesson().slides[0];
    added.part<WriteUp>() = writeUp;
    index = trialsWith(lesson, index).last() + 1;
    lesson.slides.insert(index, added);
}

Expected<LabResult> trialResultOf(const Slide& slide) {
    const std::optional<Measurements>& measurements = slide.part<Measurements>();
    if (!measurements)
        return unmet(Tr::tr("It has no measurements."));
    if (!adviceWithoutAnswer(slide).isConfident())
        return unmet(Tr::tr("This result is not reliable."));
    const LabAnalysis analysis = analyseLab(*measurements, writeUpOf(slide));
    if (!analysis.result)
        return unmet(Tr::tr("Its analysis gives no value of g."));
    if (!analysis.isMeaningRight)
        return unmet(Tr::tr("The formula in g does not match the graph."));
    return *analysis.result;
}

Expected<PooledResult> labResultOf(const Lesson& lesson, int index) {
    QList<LabResult> results;
    for (const int trial : trialsWith(lesson, index))
        if (const Expected<LabResult> result = trialResultOf(lesson.slides[trial]))
            results << *result;
    if (results.isEmpty())
        return trialResultOf(lesson.slides[index]).problem();
    return PooledResult{writeUpOf(lesson.slides[index]).student, meanOf(results), static_cast<int>(results.size())};
}

} // namespace arcwise
