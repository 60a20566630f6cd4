#include "lesson/homework/class_marks.h"

#include "base/tr.h"
#include "lesson/filter/view_model.h"
#include "lesson/question/conditions.h"
#include "lesson/question/words.h"
#include "tables/table_writer.h"

namespace arcwise {
namespace {

/// Each cell is text, a whole number, or nothing.
struct MarksTable {
    QStringList headings;
    QList<QVariantList> rows = {};
};

MarksTable tableOf(const ClassMarks& marks) {
    QStringList columns;
    for (const MarkedGroup& group : marks.groups)
        for (const MarkedItem& item : group.items)
            columns << item.column;
    columns.removeDuplicates();
    const bool several = marks.groups.size() > 1 || std::ranges::any_of(marks.groups, &MarkedGroup::altered);
    const bool namesakes = std::ranges::any_of(marks.groups, [](const MarkedGroup& group) {
        return std::ranges::any_of(group.students, &MarkedStudent::hasNamesake);
    });
    MarksTable table{QStringList{"name"} + columns + QStringList{"total", "out_of", "hints"} +
                     (several ? QStringList{"questions", "altered"} : QStringList{}) +
                     (namesakes ? QStringList{"file"} : QStringList{})};
    int number = 0;
    for (const MarkedGroup& group : marks.groups) {
        ++number;
        for (const MarkedStudent& student : group.students) {
            QVariantList row(1 + columns.size());
            row[0] = student.work.name;
            for (size_t i = 0; i < group.items.size(); ++i)
                if (const Outcome outcome = student.outcomes[i].value_or(Outcome::Blank); outcome != Outcome::Blank)
                    row[1 + columns.indexOf(group.items[i].column)] = outcome == Outcome::Right ? 1 : 0;
            row << student.total() << student.outOf() << student.work.hints();
            if (several)
                row << number << (group.altered ? 1 : 0);
            if (namesakes)
                row << student.file;
            table.rows << row;
        }
    }
    return table;
}

} // namespace

std::vector<MarkedItem> markedItemsOf(const Lesson& questions, const QList<bool>& keyedVotes) {
    std::vector<MarkedItem> items;
    for (int i = 0; i < questions.slides.size(); ++i) {
        const Slide& slide = questions.slides[i];
        const QStringList asks = questionsOn(slide);
        const QString number = QString::number(i + 1);
        const auto column = [&](const QString& suffix) { return u'q' + number + suffix; };
        // A vote and one part are columns a and b. Several parts keep the letters that the student saw.
        const bool pair = keyedVotes[i] && asks.size() == 1;
        if (keyedVotes[i])
            items.push_back({i, -1, number, Tr::tr("Multiple choice"),
                             column(pair             ? "a"
                                    : asks.isEmpty() ? ""
                                                     : "vote")});
        for (int part = 0; part < asks.size(); ++part) {
            const QString letter = partLetter(part, asks.size()).trimmed();
            items.push_back({i, part, number + letter, quantityOf(*readAsk(asks[part], slide.model()), slide, {}).label,
                             column(pair ? "b" : letter.mid(1, 1))});
        }
    }
    return items;
}

int marksToEarn(const Lesson& lesson) {
    QList<bool> keyed;
    for (const Slide& slide : lesson.slides)
        keyed << !voteKeyOf(slide).join(QString()).isEmpty();
    return static_cast<int>(markedItemsOf(lesson, keyed).size());
}

std::vector<MarkedGroup::Mistake> MarkedGroup::mistakes() const {
    std::vector<Mistake> all;
    for (size_t i = 0; i < items.size(); ++i) {
        const Slide& slide = questions.slides[items[i].slide];
        const Format format;
        QMap<QString, QStringList> names;
        for (const MarkedStudent& student : students) {
            const int choice = student.work.attempts[items[i].slide].choice;
            if (student.outcomes[i] >= Outcome::Wrong)
                names[items[i].isVote()
                          ? Tr::tr("Chose %1: %2")
                                .arg(optionLetter(choice), plainText(Wording(slide, nullptr, format)
                                                                         .words(slide.question.choices[choice].text)))
                          : outcomeName(*student.outcomes[i])]
                    << student.label();
        }
        for (const auto& [text, studentNames] : names.asKeyValueRange())
            all.push_back({items[i].number, text, studentNames});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Mistake& mistake) { return mistake.names.size(); });
    return all;
}

QString ClassMarks::Skipped::sentence() const {
    return Tr::tr("“%1” was skipped: %2").arg(file, reason);
}

Expected<QByteArray> encodeMarks(const ClassMarks& marks, const QString& extension, QChar decimalPoint) {
    const MarksTable table = tableOf(marks);
    const auto valueAt = [&](qsizetype row, qsizetype column) {
        const QVariant& cell = table.rows[row][column];
        return cell.isValid() ? cell.toDouble() : std::nan("");
    };
    const auto textAt = [&](qsizetype row, qsizetype column) {
        const QVariant& cell = table.rows[row][column];
        return cell.typeId() == QMetaType::QString ? cell.toString() : QString();
    };
    return encodeTable({table.headings, table.rows.size(), valueAt, textAt}, extension,
                       {.decimalPoint = decimalPoint, .hasByteOrderMark = true, .lineEnd = "\r\n"});
}

} // namespace arcwise
