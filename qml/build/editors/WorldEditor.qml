import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    FirstSteps {}
    Part {
        title: qsTr("The world")
        wide: true

        Form {
            keys: ["title", "protagonist", "player_walks", "idle", "memory_half_life", "notes"]
            pointer: ""
        }
    }
    Part {
        id: opening

        note: qsTr("What is set, and planned, before minute 0")
        title: qsTr("Opening")

        ScriptRows {
            addText: qsTr("Plan or effect")
            kind: Builder.Statements
            placeholder: qsTr("A plan here sets the story going.")
            pointer: "/opening"
            width: opening.room
        }
    }
    TraitsPart {
        pointer: ""
    }
    ParserPart {}
    Part {
        title: qsTr("Language")
        wide: true

        Form {
            keys: ["language", "told_in", "spellings"]
            pointer: ""
        }
    }
    Part {
        note: qsTr("Verbs that Fate performs only when the director wants them")
        title: qsTr("Moves")
        wide: true

        MoveList {}
    }
    FieldPresenter {
        id: stock

        pointer: "/stock_phrases"
    }
    Part {
        note: qsTr("The narrator’s and the player’s own words. Put “|” between wordings that are to be used in turn.")
        title: qsTr("Stock phrases")
        wide: true

        Fold {
            keys: stock.innerKeys
            note: qsTr("connectives, pronouns, menus and refusals")
            pointer: stock.pointer
            title: qsTr("Reword them")
        }
    }
}
