#include <cstdio>
#define MAXN 100010
int score[MAXN], cnt[601];
int main()
{
    freopen("live.in", "r", stdin);
    freopen("live.out", "w", stdout);
    int n, w;
    scanf("%d%d", &n, &w);
    for (int i = 0; i < n; ++i) scanf("%d", &score[i]);
    for (int i = 0; i < n; ++i)
    {
        ++cnt[score[i]];
        int plan = (i + 1) * w / 100;
        if (plan == 0) plan = 1;
        int line = 601;
        while (plan > 0)
        {
            --line;
            plan -= cnt[line];
        }
        printf("%d ", line);
    }
    return 0;
}
