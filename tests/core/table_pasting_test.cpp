#include "core/editing/sheet.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <rapidcheck.h>

namespace table_pasting_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

constexpr std::string_view cast = R"({
    "actors": [{"id": "ann", "name": "Ann"}, {"id": "bo", "name": "Bo"}, {"id": "cy", "name": "Cy"}],
    "traits": [{"id": "gold", "type": "number"}, {"id": "temper", "type": "bounded"}, {"id": "motto", "type": "text"},
               {"id": "cry", "type": "text"}, {"id": "oath", "type": "text"}, {"id": "rival", "type": "actor"}],
    "relations": [{"id": "envoy", "type": "actor"}, {"id": "calls", "type": "text"}]})";

enum Column : std::uint8_t { gold, temper, motto, cry, oath, rival };

struct Table {
    explicit Table(const Pointer& pointer = "/actors", std::string_view world = cast)
        : json(*document(world)), sheet(json, pointer) {}

    /// The cells that then have values, with "|" between them and " / " between rows; or else the error or question.
    [[nodiscard]] QString after(std::string_view text, Sheet::Cell at = {}, const Notation& notation = {}) const {
        const auto edit = sheet.paste(json, at, at, text, notation);
        if (!edit) {
            return QString::fromStdString(edit.error());
        }
        Json changed = json;
        apply_edit(changed, *edit);
        QStringList rows;
        for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
            QStringList cells;
            for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
                if (const Json& value = value_at(changed, sheet.pointer({row, column})); !value.is_null()) {
                    cells << QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
                }
            }
            rows << cells.join('|');
        }
        while (!rows.isEmpty() && rows.last().isEmpty()) {
            rows.removeLast();
        }
        return rows.join(" / ");
    }

    [[nodiscard]] QString answered(std::string_view text, std::size_t answer) const {
        const std::optional<Doubt> doubt = sheet.doubt(json, {}, {}, text);
        return doubt ? after(text, {}, doubt->answers.at(answer).notation) : "Nothing is asked.";
    }

    Json json;
    Sheet sheet;
};

} // namespace

class TablePastingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNumberWithOneReadingIsTaken() {
        const Table table;
        for (const auto& [text, number] :
             std::initializer_list<std::pair<const char*, const char*>>{{"1,200.5", "1200.5"},
                                                                        {"1.200,5", "1200.5"},
                                                                        {"1 200", "1200"},
                                                                        {"1\u00a0200", "1200"},
                                                                        {"1\u2009200,5", "1200.5"},
                                                                        {"1\u202f200.125", "1200.125"},
                                                                        {"1'200", "1200"},
                                                                        {"1,200,000", "1200000"},
                                                                        {"1.200.000", "1200000"},
                                                                        {"12,00,000", "1200000"},
                                                                        {"0,125", "0.125"},
                                                                        {"-0.125", "-0.125"},
                                                                        {"1,5", "1.5"},
                                                                        {"1234,567", "1234.567"},
                                                                        {"−2,25", "-2.25"},
                                                                        {",5", "0.5"},
                                                                        {"+3", "3"},
                                                                        {"1,5E3", "1500"},
                                                                        {"\"7\"", "7"},
                                                                        {"\"1,200.5\"", "1200.5"},
                                                                        {" 8\u00a0", "8"}}) {
            QCOMPARE(table.after(text), number);
            QCOMPARE(table.after(text, {}, {Notation::Source::keyboard}), number);
        }
    }

    void badlyGroupedDigitsAreNoNumber() {
        for (const char* text : {"1,2,3", "1 20", "1,20.5", "1.2.3", "1,200 000", "1,,200", "0 125", "-", ",", "0x10",
                                 "1e999", "nan", "1.5,000", "- 100"}) {
            QCOMPARE(Table().after(text), QString("Ann, gold: “%1” is not a number.").arg(text));
        }
    }

    void aNumberWithTwoReadingsIsAskedAboutOnceForTheBlock() {
        const Table table;
        QCOMPARE(table.after("1,200"), "Does “1,200” mean 1200 or 1.2?");
        QCOMPARE(table.after("-1.200"), "Does “-1.200” mean -1.2 or -1200?");
        QCOMPARE(table.answered("1,200\n7\n\"3,500\"", 0), "1200 / 7 / 3500");
        QCOMPARE(table.answered("1,200\n7\n3,500", 1), "1.2 / 7 / 3.5");
        QCOMPARE(table.after("1,200\nlots"), "Bo, gold: “lots” is not a number.");
    }

    void otherNumbersInTheBlockSettleTheDecimalMark() {
        const Table table;
        QCOMPARE(table.after("1,200\t0.5"), "1200|0.5");
        QCOMPARE(table.after("1,200\t0,5"), "1.2|0.5");
        QCOMPARE(table.after("1.200\n2.000.000"), "1200 / 2000000");
        QCOMPARE(table.after("1.200\t1,000"), "1200|1");
        QCOMPARE(table.after("1,200\t\t0.5"), "Does “1,200” mean 1200 or 1.2?");
        QCOMPARE(table.answered("1,200\n0.5\n0,5", 0), "1200 / 0.5 / 0.5");
    }

    void aBoundedCellTakesTheReadingThatFits() {
        QCOMPARE(Table().after("-1,000", {0, temper}), "-1");
        QCOMPARE(Table().after("1,200", {0, temper}), "Ann, temper: “1,200” is not a number from -1 to 1.");
    }

    void ourOwnNotationHasADecimalPoint() {
        QCOMPARE(Table().after("1.125", {}, {Notation::Source::keyboard}), "1.125");
        QCOMPARE(Table().after("1.125\n", {}, {Notation::Source::sheet}), "1.125");
        QCOMPARE(Table().after("1,125", {}, {Notation::Source::keyboard}), "Does “1,125” mean 1125 or 1.125?");
    }

    void quotesThatNoSpreadsheetAddedAreKept() {
        const Table table;
        for (const char* text :
             {"\"Never,\" she said", "\"Hello\"", "\"Tis mine", "\"", "\"\"", R"("Go," I said, "go")"}) {
            QCOMPARE(table.after(text, {0, motto}), text);
        }
        QCOMPARE(table.after("\"Tis mine\tHo\n\"Aye\"\tHa\n", {0, motto}), "\"Tis mine|Ho / \"Aye\"|Ha");
        QCOMPARE(table.after("\"Tis mine\tso say I\"\nHo\tHa", {0, motto}), "\"Tis mine|so say I\" / Ho|Ha");
        QCOMPARE(table.after("\"Tis mine\tHo\nsix foot 2\"\tHa", {0, motto}), "\"Tis mine|Ho / six foot 2\"|Ha");
    }

    void quotesThatASpreadsheetAddedAreTakenOff() {
        const Table table;
        QCOMPARE(table.after("\"\"\"Never,\"\" she said\"", {0, motto}), "\"Never,\" she said");
        QCOMPARE(table.after("\"two\r\nlines\"\r\n", {0, motto}), "two\nlines");
        QCOMPARE(table.after("\"Tis\t\"two\nlines\"\tHo", {0, motto}), "\"Tis|two\nlines|Ho");
        QCOMPARE(table.after("\"Bo\"", {0, rival}), "bo");
    }

    void whatIsTypedIsOneLiteralValue() {
        for (const char* text : {R"("a""b")", "a\tb\nc", "'=1", "''"}) {
            QCOMPARE(Table().after(text, {0, motto}, {Notation::Source::keyboard}), text);
        }
    }

    void namesThatAreValuesAreNotTakenForHeadings() {
        const Table table("/relations/0");
        QCOMPARE(table.after("Cy\tAnn\nBo\tCy\n"), "cy|ann / bo|cy");
        QVERIFY(table.after("Cy\tAnn\nBo\tCy\n", {2, 2}).startsWith("The table has no place for “Ann”"));
        QCOMPARE(table.after("Envoy\tAnn\nBo\tCy\n"), " / cy");
        QCOMPARE(table.after("\tAnn\tBo\tCy\nBo\tCy\tCy\tAnn\n"), " / cy|cy|ann");
    }

    void aBlockThatWorksWithAndWithoutHeadingsIsAskedAbout() {
        const Table table("/relations/0");
        QCOMPARE(table.after("\tAnn\nBo\tCy\n"), "Does what was copied have headings?");
        QCOMPARE(table.answered("\tAnn\nBo\tCy\n", 0), " / cy");
        QCOMPARE(table.answered("\tAnn\nBo\tCy\n", 1), "ann / bo|cy");
        QCOMPARE(Table("/relations/1").after("Name\tAnn\nBo\tdear\n"), "Does what was copied have headings?");
    }

    void titlesBlankRowsAndLineEndsMakeNoDifference() {
        for (const char* text :
             {"\ttemper\tgold\nBo\t1\t2\nAnn\t-1\t3", "The cast\n\nName\ttemper\tgold\nBo\t1\t2\nAnn\t-1\t3\n",
              "The cast\tdraft\t\n\ttemper\tgold\n\t\t\nBo\t1\t2\n\nAnn\t-1\t3\n\n",
              "\ufeff\ttemper\tgold\rBo\t1\t2\rAnn\t-1\t3\r", "\ufeff3\t-1\r\n2\t1\r\n",
              "2024\t\"temper\"\t\"gold\"\n\"Bo\"\t1\t2\n\"Ann\"\t-1\t3"}) {
            QCOMPARE(Table().after(text), "3|-1 / 2|1");
        }
        QCOMPARE(Table().after("Cast\n\tgold\nDi\t1\nBo\t2"),
                 "The table has no place for “1”, in row 3 and column 2 of what was copied.");
    }

    void namesakesTakeTheirRowsInOrder() {
        const Table table("/actors", R"({"traits": [{"id": "gold", "type": "number"}],
            "actors": [{"id": "one", "name": "Guard"}, {"id": "two", "name": "Guard"}]})");
        QCOMPARE(table.after("\tgold\nGuard\t1\nGuard\t2"), "1 / 2");
    }

    void whateverIsCopiedIsPastedBackTheSame() {
        QVERIFY(rc::check([] {
            const Table empty("/relations/1");
            Json json = empty.json;
            const auto texts =
                rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\t\n\r'=a"))));
            for (const Sheet::Cell cell : {Sheet::Cell{0, 0}, {0, 1}, {1, 0}, {2, 2}}) {
                apply_edit(json, {{Operation::Kind::set, empty.sheet.pointer(cell), *rc::gen::resize(4, texts)}});
            }
            const bool is_headed = *rc::gen::arbitrary<bool>();
            Json pasted = empty.json;
            apply_edit(pasted, empty.sheet
                                   .paste(pasted, {}, {}, empty.sheet.copy(json, {}, {2, 2}, is_headed),
                                          {Notation::Source::sheet, is_headed})
                                   .value());
            RC_ASSERT(pasted.dump() == json.dump());
        }));
    }
};

const Suite suite("table_pasting_test", Suite::of<TablePastingTest>);

} // namespace table_pasting_test

#include "table_pasting_test.moc"
