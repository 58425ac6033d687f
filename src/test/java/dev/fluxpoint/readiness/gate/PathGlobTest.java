package dev.fluxpoint.readiness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathGlobTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            **/.env            ; .env a/b/.env a//.env /abs/.env .env/ ; ./.env a/../.env a/./.env .ENV a\\.env
            **/secrets/**      ; secrets/a secrets/     ; secrets .secrets/a ./secrets/a
            **/*_key*          ; .aws_key               ; a_key/x
            docs/**            ; docs/.x/y              ; docs docs/../src/A.java docs/..
            *.md               ; a.md .md               ; a/b.md
            a/**/b             ; a/b a/x/y/b            ; a/x b
            a**b               ; axb ab                 ; a/x/b
            a/*                ; a/b                    ; a/ a/. a/..
            a/?                ; a/b a/😀               ; a/. a/bc
            secrets/           ; secrets/               ; secrets/a secrets
            /pom.xml           ; /pom.xml               ; pom.xml
            ./pom.xml          ; ./pom.xml              ; pom.xml
            !docs/**           ; src/A.java             ; docs/a
            !!a                ; a                      ; b
            '#a'               ;                        ; #a a
            a//x/../b          ; a/b                    ; a/x/../b
            ../../a            ; ../../a                ; a
            {a,b/c}.{x,y}      ; a.x b/c.y              ; b.x
            {a,{b,c}d}e        ; ae bde cde             ; be
            {{a,b}}            ; {a}                    ; a
            {a}{b,}            ; {a}b {a}               ; ab
            {a,b               ; {a,b                   ; a
            ${a,b}             ; ${a,b}                 ; $a
            \\{a,b}            ; {a,b}                  ; a \\a
            {a\\,b,c}          ; a,b c                  ; a b
            v{1..3}            ; v1 v2 v3               ; v0 v4
            v{10..4..3}        ; v10 v7 v4              ; v9 v1 v13
            v{08..100..0}      ; v008 v099              ; v8 v08
            v{1..03}           ; v01                    ; v1
            {b..f..2}          ; b d f                  ; c h
            [abc]              ; a c                    ; d ab
            [!a]               ; b !                    ; a
            [^a-c]             ; d                      ; b
            [[:digit:]x]       ; 1 x                    ; a
            []a-]              ; ] a -                  ; b
            [\\]]              ; ]                      ; \\
            [z-a]              ;                        ; a z m
            [a                 ; [a                     ; a
            @(a|b)c            ; ac bc                  ; c abc
            +(a|b)c            ; abac                   ; c
            *(a|b)c            ; c abc                  ; dc
            ?(a|b)c            ; c ac                   ; aac
            !(a)               ; x                      ; (a)
            x!(a|b).js         ; xc.js xab.js           ; xa.js xb.js
            x@(!(a)|b)c        ; xdc                    ; xac
            @(a|b              ; @(a|b                  ; a
            a(b)               ; a(b)                   ; ab
            \\*😀a\\           ; *😀a\\                 ; x😀a\\
            """)
    void matchesAsMinimatchDoes(String glob, String matching, String others) {
        PathGlob pattern = new PathGlob(glob);

        assertThat(words(matching)).allMatch(pattern::matches);
        assertThat(words(others)).noneMatch(pattern::matches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            secrets/**      ; **/secrets/**        ; true
            **/secrets/**   ; secrets/**           ; false
            **/*.{pem,key}  ; **/*.pem **/*.key    ; true
            **/*.{pem,key}  ; **/*.pem             ; false
            a/**/*.md       ; a/**                 ; true
            a/**            ; a/**/*               ; true
            a/**            ; a/*                  ; false
            a/**/b          ; a/*/b                ; false
            .env.*          ; .env*                ; true
            .env*           ; .env.*               ; false
            a*              ; a?                   ; false
            a*              ; a[!x]                ; false
            a[bc]           ; a*                   ; true
            ab              ; a[bc]                ; true
            x/a[bc]         ; */a[bc]              ; true
            ab              ; !ab                  ; false
            !docs/**        ; !docs/**             ; true
            !docs/**        ; !docs/a/**           ; true
            !docs/a/**      ; !docs/**             ; false
            !docs/**        ; docs/a               ; false
            !docs/**        ; **                   ; true
            /pom.xml        ;                      ; true
            ./pom.xml       ;                      ; true
            pom.xml         ;                      ; false
            """)
    void isCoveredOnlyWhenThatIsCertain(String glob, String others, boolean covered) {
        assertThat(new PathGlob(glob)
                        .isCoveredBy(words(others).stream().map(PathGlob::new).toList()))
                .isEqualTo(covered);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            **/*.{pem,key} ; drill/drill.pem
            {/a,b}/**      ; b/drill/drill
            v[3-5]?        ; v3x
            +(a|b)!(c)     ; adrill
            a/!(d*)        ; a/0
            !*             ; drill/drill.bin
            !docs/**       ; drill
            [z-a]          ;
            /pom.xml       ;
            secrets/       ;
            """)
    void aSoundGlobHasASample(String glob, String sample) {
        assertThat(new PathGlob(glob).sample()).isEqualTo(Optional.ofNullable(sample));
    }

    @Test
    void aGlobBeyondTheLimitsIsRefusedAndOneAtThemIsNot() {
        for (String glob : List.of(
                "a".repeat(1001),
                "@(a)".repeat(13),
                "{0..10000}",
                "{0..1}{1..10000}",
                "{1..999999999}",
                "{a,b}".repeat(100))) {
            assertThatThrownBy(() -> new PathGlob(glob)).hasMessageContaining("over the limit");
        }
        assertThat(new PathGlob("a".repeat(1000)).matches("a".repeat(1000))).isTrue();
        assertThat(new PathGlob("@(a)".repeat(12)).matches("a".repeat(12))).isTrue();
        assertThat(new PathGlob("{1..10000}").matches("10000")).isTrue();
    }

    private static List<String> words(String text) {
        return text == null ? List.of() : List.of(text.split(" +"));
    }
}
