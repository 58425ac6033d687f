package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.agda.Agda;
import dev.fluxpoint.lang.aiken.AikenLanguage;
import dev.fluxpoint.lang.ci.CiLanguage;
import dev.fluxpoint.lang.coq.Coq;
import dev.fluxpoint.lang.dafny.DafnyLanguage;
import dev.fluxpoint.lang.data.TestData;
import dev.fluxpoint.lang.fstar.FStar;
import dev.fluxpoint.lang.isabelle.Isabelle;
import dev.fluxpoint.lang.java.JavaLanguage;
import dev.fluxpoint.lang.jml.Jml;
import dev.fluxpoint.lang.kotlin.Kotlin;
import dev.fluxpoint.lang.lean.Lean;
import dev.fluxpoint.lang.maven.MavenLanguage;
import dev.fluxpoint.lang.prover.ProverCommands;
import dev.fluxpoint.lang.python.Python;
import dev.fluxpoint.lang.rust.Rust;
import dev.fluxpoint.lang.tla.TlaLanguage;
import dev.fluxpoint.lang.tools.ToolLanguage;
import dev.fluxpoint.lang.typescript.TypeScript;
import dev.fluxpoint.lang.verus.RustProofs;
import java.util.List;

/** The one place where a language is registered. */
public final class Languages {
    public static final List<Language> ALL = List.of(
            new JavaLanguage(),
            new TestData(),
            new MavenLanguage(),
            new CiLanguage(),
            new ToolLanguage(),
            new Lean(),
            new Coq(),
            new DafnyLanguage(),
            new AikenLanguage(),
            new TlaLanguage(),
            new Isabelle(),
            new Agda(),
            new FStar(),
            new Jml(),
            new RustProofs(),
            new Kotlin(),
            new TypeScript(),
            new Python(),
            new Rust(),
            new ProverCommands());

    private Languages() {}
}
