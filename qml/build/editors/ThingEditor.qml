pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg

// An actor, a prop, a stage or a group.
EditorPage {
    id: page

    readonly property string list: heading.list

    Part {
        title: qsTr("At the start")
        wide: true

        Form {
            keys: ({
                    "actors": ["stage", "pronouns"],
                    "props": ["stage", "owner", "carried", "in_play", "inscribed"],
                    "stages": ["open", "owner", "x", "y"],
                    "groups": ["members", "lexicon"]
                })[page.list] ?? []
            pointer: page.pointer
        }
        When {
            holds: page.list === "actors"

            Column {
                spacing: 6
                width: parent?.width ?? 0

                Swatches {
                    pointer: page.pointer + "/colour"
                    shown: page.heading.actor.colour
                }
                FormRow {
                    pointer: page.pointer + "/priority"
                    tip: qsTr("Higher goes earlier in each minute. Or drag them in the outline.")
                }
                Fold {
                    keys: ["active", "conscious", "stays", "wanders", "occupied_until", "spying_on", "target_stage"]
                    note: qsTr("whether they start awake, spying or on their way")
                    pointer: page.pointer
                    title: qsTr("State")
                }
            }
        }
    }
    Part {
        note: qsTr("What a player types for it")
        title: qsTr("In commands")
        wide: true

        FormRow {
            placeholder: qsTr("with commas between; without any, the end of its name will do")
            pointer: page.pointer + "/synonyms"
        }
        FormRow {
            placeholder: qsTr("in a world with commands, kept on renaming so that stored games play on")
            pointer: page.pointer + "/former_names"
        }
    }
    When {
        holds: page.list === "stages"

        ExitsPart {
            pointer: page.pointer
        }
    }
    TraitsPart {
        pointer: page.pointer
    }
    ValuesPart {
        addText: qsTr("Relation")
        moreTip: qsTr("They are also in the table on each relation’s page.")
        note: qsTr("Any that is not listed has its default")
        pointer: page.pointer
        title: qsTr("Relations")
    }
    When {
        holds: page.list === "actors"

        ValuesPart {
            addText: qsTr("Belief")
            areBeliefs: true
            moreTip: qsTr("They are also in the table on each trait’s page.")
            note: qsTr("Otherwise they know a visible trait, and assume the default of any other")
            pointer: page.pointer
            title: qsTr("Beliefs")
        }
    }
    Part {
        note: qsTr("What the narrator calls it")
        title: qsTr("In prose")
        visible: page.list !== "groups"
        wide: true

        Form {
            keys: page.list === "stages" ? ["short_name", "preposition"] : page.list === "groups" ? [] : ["short_name", "introduction"]
            pointer: page.pointer
        }
    }
    When {
        holds: page.list !== "groups"

        PortraitPart {
            pointer: page.pointer + "/portrait"
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: true
    }
}
