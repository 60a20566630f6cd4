#include "lesson/homework/assignment.h"

#include "lesson/edits.h"
#include "lesson/exhibit_parts.h"
#include "lesson/features/sketches.h"
#include "lesson/variants.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace arcwise {
namespace {

QByteArray digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

/// From only what an answer depends on, so that it outlives a change of notes, of language or of file format.
QString identityOf(const Lesson& lesson) {
    QStringList parts;
    const auto add = [&](const Scenario& scenario) {
        parts << scenario.model->id << scenario.model->recipe.value_or(Recipe{}).equations;
        for (const Parameter& parameter : scenario.model->parameters)
            if (const double value = scenario.value(parameter.id); value != parameter.initial)
                parts << parameter.id << exactNumber(value);
    };
    for (const Slide& slide : lesson.slides) {
        add(slide.scenario);
        for (const Pin& pin : slide.pins)
            add(pin.scenario);
        parts << questionsOn(slide) << slide.shownControls() << QString::number(slide.choices.size());
        const Vec3 target = slide.target.value_or(Target{}).point;
        for (const Goal& goal : slide.inverse.value_or(Inverse{}).goals + QList{Goal{.point = target}})
            parts << goal.result << goal.formula << exactNumber(goal.value) << exactNumber(goal.point.x)
                  << exactNumber(goal.point.y);
        // The numbers that its words spell out decide which values vary.
        for (const Literal& literal : literalsIn(slide.title + u' ' + slide.question, slide.plain))
            parts << literal.text;
    }
    return digestOf(parts.join(u'\n')).toHex().left(16);
}

/// As points, since the name of the true path would give it away.
void drawVotePaths(Slide& slide) {
    if (std::ranges::all_of(slide.choices,
                            [](const VoteOption& option) { return option.sketch == VoteOption::Sketch::None; }))
        return;
    const Expected<SolvedSlide> solved = solveSlideWith(Effort::Runs, slide, {});
    for (VoteOption& option : slide.choices) {
        option.points = solved ? pathOf(option, *solved->traces[0].trace) : Points{};
        option.points.resize(std::min<size_t>(option.points.size(), kMostSketchPoints));
        option.sketch = option.points.empty() ? VoteOption::Sketch::None : VoteOption::Sketch::Drawn;
    }
}

} // namespace

Lesson pupilsCopy(const Lesson& lesson) {
    if (!lesson.homework.isEmpty())
        return lesson;
    Lesson copy{.title = lesson.title, .slides = lesson.slides, .manner = lesson.manner};
    for (Slide& slide : copy.slides) {
        slide.notes.clear();
        slide.answer.clear();
        eraseSketches(slide);
        drawVotePaths(slide);
        for (VoteOption& option : slide.choices)
            option = {.text = option.text, .sketch = option.sketch, .points = option.points};
        if (slide.revealOrder().isEmpty()) {
            slide = blanked(slide);
            slide.hidden.removeAll(RevealItem{RevealItem::Kind::Pins}.key());
        }
        for (const RevealItem::Kind kind : {RevealItem::Kind::Results, RevealItem::Kind::Derivation})
            setListed(slide.hidden, RevealItem{kind}.key(), true);
        slide.asks = asksOf(slide);
    }
    copy.homework = identityOf(copy);
    return copy;
}

QString tidiedName(QString name) {
    // The marks of direction would turn round the rest of her row in a spreadsheet.
    static const QRegularExpression kUnprintable(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return name.replace(kUnprintable, " ").simplified().left(kMostNameLength);
}

QString nameKey(const QString& name) {
    return tidiedName(name).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

int numberSetOf(const QString& name) {
    return static_cast<int>(qFromBigEndian<quint32>(digestOf(nameKey(name)).constData()) % kNumberSets);
}

Lesson withNumbers(const Lesson& copy, int set) {
    return withNumbers(variantsOf(copy), set);
}

Lesson withNumbers(const VariantMaker& ofCopy, int set) {
    return ofCopy(1, 1000 + static_cast<std::uint64_t>(set));
}

QStringList questionsOn(const Slide& slide) {
    QStringList asks = asksOf(slide);
    asks.removeIf([&](const QString& text) {
        const Expected<Ask> ask = readAsk(text, slide.model());
        return !ask || givenValueOf(*ask, slide);
    });
    return asks;
}

bool isChallenge(const Slide& slide) {
    const QStringList asks = questionsOn(slide);
    return slide.target && asks.size() == 1 && slide.unknowns().contains(asks[0]);
}

} // namespace arcwise
