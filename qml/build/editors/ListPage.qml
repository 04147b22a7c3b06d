pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The page of a whole list.
EditorPage {
    id: page

    When {
        holds: page.pointer === "/actors" || page.pointer === "/props" || page.pointer === "/stages"

        Row {
            bottomPadding: 12
            spacing: 8

            CastImport {
                id: sheet

                pointer: page.pointer
            }
            LinkButton {
                glyph: "clipboard"
                objectName: "pasteCast"
                text: qsTr("Paste from a sheet")
                tip: qsTr("A row for each, under headings such as Name, Kind, Stage, Pronouns and any traits")

                onClicked: sheet.paste()
            }
            LinkButton {
                glyph: "folder2-open"
                objectName: "importCast"
                text: qsTr("Import a CSV file…")

                onClicked: sheet.chooseFile()
            }
        }
    }
    When {
        holds: page.pointer === "/verbs"

        RecipeButton {}
    }
    When {
        holds: page.pointer === "/actors"

        TablePart {
            emptyText: qsTr("Once there are actors and traits, this is a table of them all.")
            note: qsTr("Every actor by every trait")
            pointer: "/actors"
        }
    }
    When {
        holds: page.pointer === "/stages"

        StagesPart {
            canvasHeight: Math.max(260, page.height - 340)
        }
    }
    When {
        holds: page.pointer === "/verbs"

        ReactionsPart {
            canvasHeight: Math.max(260, page.height - 250)
        }
    }
    When {
        holds: page.pointer === "/audiences"

        Part {
            note: qsTr("Every world has these thirteen")
            title: qsTr("Stock audiences")
            wide: true

            Row {
                spacing: 8

                Chooser {
                    id: stock

                    objectName: "stockAudience"
                    text: trial.audience.replace(/_/g, " ")
                    width: 220

                    onClicked: trial.presenter.offerStock(stock)
                }
                LinkButton {
                    glyph: "files"
                    objectName: "copyAudience"
                    text: qsTr("Copy and change")

                    onClicked: Commands.copyAudience(trial.audience, "")
                }
            }
            AudienceDiagram {
                id: trial

                audience: "subject_and_object_only"
            }
        }
    }
    When {
        holds: page.pointer === "/phases"

        DayPart {}
    }
    When {
        holds: page.pointer === "/statuses"

        SlotsPart {}
    }
    When {
        holds: page.pointer === "/lexicons"

        LinkButton {
            glyph: "folder2-open"
            objectName: "importLexicon"
            text: qsTr("Import a lexicon from a file…")

            onClicked: LexiconExchange.chooseFileToImport()
        }
    }
}
