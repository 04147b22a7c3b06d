// Runs a conformance case through the C# binding. README.md has the calls.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using Dramaturg;

static class Runner
{
    static World world;
    static Story story;
    static byte[] saved = new byte[0];

    static string Shown(object value)
    {
        if (value is bool flag)
            return flag ? "true" : "false";
        if (value is double number)
            return number.ToString(number == Math.Floor(number) ? "F0" : "F3", CultureInfo.InvariantCulture);
        var items = new List<string>();
        foreach (object item in value as IList ?? new object[0])
            items.Add(Shown(item));
        string text = value is IList ? string.Join(",", items) : value?.ToString();
        return string.IsNullOrEmpty(text) ? "-" : text;
    }

    static void Print(params object[] fields) => Console.WriteLine(string.Join(" | ", Array.ConvertAll(fields, Shown)));

    static string OrNull(string word) => word == "-" ? null : word;

    static object Parse(string word)
    {
        if (word == "true" || word == "false")
            return word == "true";
        return double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out double number) ? (object)number : OrNull(word);
    }

    static Fact FactIn(string[] words) => story.Fact(words[1], OrNull(words[2]), OrNull(words[3]));

    static void Take(Story made)
    {
        story?.Dispose();
        story = made;
    }

    static void Act(string[] words)
    {
        var cast = new Dictionary<string, object>();
        for (int place = 2; place + 1 < words.Length; place += 2)
            cast[words[place]] = Parse(words[place + 1]);
        Outcome outcome = words[0] == "plan" ? story.Plan(words[1], cast) : story.Perform(words[1], cast);
        Print(outcome.Accepted, outcome.Page, outcome.Reason);
    }

    static void Call(string[] words, string rest)
    {
        switch (words[0])
        {
            case "world":
                world?.Dispose();
                Print((world = new World(File.ReadAllText(words[1]))).Title);
                break;
            case "things": world.Things.ForEach(one => Print(one.Id, one.Name, one.Kind)); break;
            case "begin": Take(new Story(world, ulong.Parse(words[1]), (Mode)int.Parse(words[2]))); break;
            case "save": saved = story.Save(); break;
            case "load":
                Take(new Story(world, saved));
                story.Misfits.ForEach(one => Print(one.Kind, one.Id, one.Message));
                break;
            case "step":
                for (int left = int.Parse(words[1]); left > 0; --left)
                    story.Step();
                Print((int)story.Status.State, story.Status.Minutes, story.Status.Pages);
                break;
            case "question": story.Question?.Choices.ForEach(one => Print(one.Id, one.Label)); break;
            case "choose": story.Choose(rest); break;
            case "language": story.SetLanguage(rest == "-" ? null : rest); break;
            case "type": story.Type(rest); break;
            case "passages": story.Passages(OrNull(words[1])).ForEach(one => Print(one.Page, one.Line, one.Speaker, one.Tags, one.Text)); break;
            case "event":
                StoryEvent known = story.Event(int.Parse(words[1]), OrNull(words[2]));
                if (known != null)
                    Print(known.Verb, known.Subject, known.IsLie, known.Witnesses, known.Causes, known.Text);
                break;
            case "read": Print(new[] { story.Read(FactIn(words)) }); break;
            case "watch": story.Watch(FactIn(words)); break;
            case "set": story.Set(FactIn(words), Parse(words[4])); break;
            case "changes": story.Changes().ForEach(one => Print(one.Name, one.Thing, one.Before, one.After)); break;
            case "deeds": story.Deeds(words[1]).ForEach(one => Print(one.Verb, one.Label, one.Playable)); break;
            case "pattern": story.WatchPattern(words[1]); break;
            case "matches": story.Matches().ForEach(one => Print(one.Pages)); break;
            case "sift": story.Sift(words[1]).ForEach(one => Print(one.Pages)); break;
            case "supply":
                story.Supply(words[1], arguments =>
                {
                    Print("asked", arguments);
                    return Parse(words[2]);
                });
                break;
            default: Act(words); break;
        }
    }

    static void Main()
    {
        Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        for (string line; (line = Console.ReadLine()) != null;)
        {
            if (!line.StartsWith("> ", StringComparison.Ordinal))
                continue;
            Console.WriteLine(line);
            string[] words = line.Substring(2).Split(' ');
            try
            {
                Call(words, string.Join(" ", words, 1, words.Length - 1));
            }
            catch (DramaturgException error)
            {
                Print("error", (int)error.Code, error.Message);
            }
            // Whatever the binding has failed to keep alive goes now.
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
